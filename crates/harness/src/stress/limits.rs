//! The limits of each run. They follow what the program has needed so far.

use std::sync::Mutex;
use std::time::Duration;

use gridfall_runner::Usage;

use super::Settings;
use crate::host::lock;
use crate::{Allowed, Problem};

/// Beyond twice the least that a program needs, this much more memory is no start-up cost.
const SPARE_MEMORY: u64 = 64 << 20;

pub struct Limits<'a> {
    settings: &'a Settings<'a>,
    /// The least time and the least memory of any run that passed.
    least: Mutex<Option<(Duration, u64)>>,
    /// The most of each, on larger inputs and on tiny ones.
    most: Mutex<[(Duration, u64); 2]>,
}

impl<'a> Limits<'a> {
    pub fn new(settings: &'a Settings<'a>) -> Self {
        Self { settings, least: None.into(), most: Mutex::default() }
    }

    pub fn record_pass<P: Problem>(&self, input: &P::Input, usage: &Usage) {
        self.expect::<P>(input, usage.time(), usage.memory);
        let mut least = lock(&self.least);
        let (time, memory) = least.unwrap_or((Duration::MAX, u64::MAX));
        *least = Some((time.min(usage.time()), memory.min(usage.memory)));
    }

    /// From now on, a first run may use so much on an input of this kind, and some more.
    pub fn expect<P: Problem>(&self, input: &P::Input, time: Duration, memory: u64) {
        let most = &mut lock(&self.most)[usize::from(self.settings.is_tiny::<P>(input))];
        *most = (most.0.max(time), most.1.max(memory));
    }

    /// The limits past which a run on `input` has failed.
    pub fn real<P: Problem>(&self, input: &P::Input) -> Allowed {
        let Settings { allowed, judge, .. } = *self.settings;
        match P::size(input) {
            _ if self.settings.is_tiny::<P>(input) => self.tiny(),
            // Nobody needs more than the judge's memory for a quarter of its largest grid.
            (rows, cols) if 4 * rows * cols <= judge.limits.max_cells => {
                Allowed { memory: self.tiny().memory, ..allowed }
            }
            _ => allowed,
        }
    }

    pub fn tiny(&self) -> Allowed {
        let Settings { allowed, when_tiny, .. } = *self.settings;
        let (time, memory) = lock(&self.least).unwrap_or((Duration::ZERO, allowed.memory));
        Allowed {
            time: when_tiny.time.max(10 * time).min(allowed.time),
            memory: when_tiny.memory.max(2 * memory + SPARE_MEMORY).min(allowed.memory),
            ..allowed
        }
    }

    /// Limits that a tiny input exceeds only if the program is stuck, most likely.
    pub fn short(&self) -> Allowed {
        let tiny = self.tiny();
        let time = lock(&self.least)
            .map_or(tiny.time / 8, |least| 4 * least.0)
            .min(Duration::from_secs(2));
        Allowed { time: tiny.time.min(time + Duration::from_millis(80)), ..tiny }
    }

    /// The limits of the first run on `input`. They are low, so that an endless loop shows soon.
    pub fn first<P: Problem>(&self, input: &P::Input) -> Allowed {
        let (real, short, is_tiny) =
            (self.real::<P>(input), self.short(), self.settings.is_tiny::<P>(input));
        let (time, memory) = lock(&self.most)[usize::from(is_tiny)];
        let least_time = if is_tiny { short.time } else { short.time + Duration::from_secs(1) };
        let time = if self.settings.screens { least_time.max(4 * time) } else { real.time };
        let memory = short.memory.max(2 * memory);
        Allowed { time: time.min(real.time), memory: memory.min(real.memory), ..real }
    }
}
