use memmap2::MmapMut;

const HUGE_PAGE: usize = 2 << 20;

/// Zeroed working memory. A large block asks for huge pages: faulting it in 4 KiB at a time can
/// take longer than the work done in it.
pub struct Scratch {
    block: Block,
    words: usize,
}

enum Block {
    Heap(Vec<u32>),
    Mapped(MmapMut),
}

impl Scratch {
    /// So many zeros.
    pub fn new(words: usize) -> Self {
        let bytes = words * size_of::<u32>();
        if bytes >= HUGE_PAGE / 8
            && let Ok(map) = MmapMut::map_anon(bytes.next_multiple_of(HUGE_PAGE))
        {
            // Only a hint: small pages work too.
            #[cfg(target_os = "linux")]
            let _ = map.advise(memmap2::Advice::HugePage);
            return Self { block: Block::Mapped(map), words };
        }
        Self { block: Block::Heap(vec![0; words]), words }
    }

    /// The memory.
    pub fn words(&mut self) -> &mut [u32] {
        match &mut self.block {
            Block::Heap(words) => words,
            Block::Mapped(map) => &mut bytemuck::cast_slice_mut(map)[..self.words],
        }
    }
}
