use memmap2::MmapMut;

const HUGE_PAGE: usize = 2 << 20;

/// Zeroed working memory. A large block asks for huge pages: faulting it in 4 KiB at a time can
/// take longer than the work done in it.
#[derive(Debug)]
pub struct Scratch(Block);

#[derive(Debug)]
enum Block {
    Heap(Vec<u32>),
    Mapped(MmapMut),
}

impl Scratch {
    /// At least `words` zeros.
    pub fn new(words: usize) -> Self {
        let bytes = words * size_of::<u32>();
        if bytes >= HUGE_PAGE / 8
            && let Ok(map) = MmapMut::map_anon(bytes.next_multiple_of(HUGE_PAGE))
        {
            crate::os::prefer_huge_pages(&map);
            return Self(Block::Mapped(map));
        }
        Self(Block::Heap(vec![0; words]))
    }

    /// The memory.
    pub fn words(&mut self) -> &mut [u32] {
        match &mut self.0 {
            Block::Heap(words) => words,
            Block::Mapped(map) => bytemuck::cast_slice_mut(map),
        }
    }
}

/// Takes `count` values off the front of `memory`.
///
/// # Panics
/// If there is not that much left.
pub fn carve<'a, T: bytemuck::Pod>(memory: &mut &'a mut [u32], count: usize) -> &'a mut [T] {
    let words = memory.split_off_mut(..count * size_of::<T>() / size_of::<u32>());
    bytemuck::cast_slice_mut(words.expect("the scratch memory was sized for this"))
}
