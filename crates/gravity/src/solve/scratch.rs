use memmap2::MmapMut;

const HUGE_PAGE: usize = 2 << 20;

/// Zeroed working memory. A large block asks for huge pages: faulting it in 4 KiB at a time would
/// take as long as solving.
pub enum Scratch {
    Heap(Vec<u32>),
    Mapped(MmapMut),
}

impl Scratch {
    pub fn new(words: usize) -> Self {
        let bytes = words * size_of::<u32>();
        if bytes >= HUGE_PAGE / 8
            && let Ok(map) = MmapMut::map_anon(bytes.next_multiple_of(HUGE_PAGE))
        {
            // Only a hint: small pages work too.
            #[cfg(target_os = "linux")]
            let _ = map.advise(memmap2::Advice::HugePage);
            return Self::Mapped(map);
        }
        Self::Heap(vec![0; words])
    }

    pub fn words(&mut self) -> &mut [u32] {
        match self {
            Self::Heap(words) => words,
            Self::Mapped(map) => bytemuck::cast_slice_mut(map),
        }
    }
}

/// Takes `count` values off the front of `memory`.
pub fn carve<'a, T: bytemuck::Pod>(memory: &mut &'a mut [u32], count: usize) -> &'a mut [T] {
    let words = memory.split_off_mut(..count * size_of::<T>() / size_of::<u32>());
    bytemuck::cast_slice_mut(words.expect("the scratch memory was sized for this"))
}
