use super::{Advice, engine::Engine, perfect};
use crate::{
    Budget, Coord, Player,
    budget::{Halt, Meter},
    lines::{Region, Survey},
};

pub(super) fn advise(
    survey: &Survey,
    region: &Region,
    mover: Player,
    ranked: &[Coord],
    memory_limit: usize,
    meter: &mut Meter,
) -> Result<Option<Advice>, Halt> {
    if (region.len() <= 64 || survey.board.rules().is_full_line())
        && ranked.len() > 1
        && let Some(at) = perfect::choose(survey.board, mover, ranked, Budget::steps(5_000_000))
    {
        return Ok(Some(Advice::guess(at)));
    }
    let mut engine = Engine::new(survey.board, region, mover, ranked, memory_limit / 2, meter)?;
    while !engine.is_done() && engine.deepen(meter).is_ok() {}
    let score = engine.score();
    Ok(Advice::estimated(engine.line(), score))
}
