use memmap2::MmapMut;

const HUGE_PAGE: usize = 2 << 20;

/// Zeroed working memory. A large block asks for huge pages: faulting it in 4 KiB at a time can
/// take longer than the work done in it.
#[derive(Default)]
pub struct Scratch {
    small: Vec<u32>,
    large: Option<MmapMut>,
}

impl Scratch {
    /// So many zeros.
    pub fn zeros(&mut self, words: usize) -> &mut [u32] {
        let bytes = words * size_of::<u32>();
        if bytes >= HUGE_PAGE / 8
            && let Ok(map) = MmapMut::map_anon(bytes.next_multiple_of(HUGE_PAGE))
        {
            // Only a hint: small pages work too.
            #[cfg(target_os = "linux")]
            let _ = map.advise(memmap2::Advice::HugePage);
            return &mut bytemuck::cast_slice_mut(self.large.insert(map))[..words];
        }
        self.small = vec![0; words];
        &mut self.small
    }
}
