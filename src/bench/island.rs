//! `island`: a new seed each time, retries included.

use std::time::Duration;

use super::{Error, Request, SEED, Workload, timed};
use crate::{
    content::Content,
    island::{Island, Seed},
};

pub(super) struct Islands {
    content: Content,
    size: u32,
    made: u32,
}

impl Islands {
    pub(super) fn new(request: &Request) -> Result<Self, Error> {
        Island::generate(
            &request.content.rules.geography().recipe,
            &Seed::new(SEED),
            request.count,
        )?;
        Ok(Self { content: request.content.clone(), size: request.count, made: 0 })
    }
}

impl Workload for Islands {
    fn begin(&mut self, _: &'static str) -> Result<(), Error> {
        Ok(())
    }

    fn step(&mut self) -> Duration {
        self.made += 1;
        let seed = Seed::new(&format!("{SEED}-{}", self.made));
        timed(|| {
            _ = std::hint::black_box(Island::generate(
                &self.content.rules.geography().recipe,
                &seed,
                self.size,
            ))
        })
    }
}
