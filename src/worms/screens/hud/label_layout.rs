//! Keeps labels from overlapping: in a crowd they stack, then shrink to a bar, and the last resort
//! is to leave one out.

use bevy::prelude::*;

/// In interface pixels.
pub(super) const SMALL_LABEL: Vec2 = Vec2::new(18.0, 7.0);
pub(super) const USUAL_LABEL: Vec2 = Vec2::new(96.0, 26.0);
pub(super) const SPACING: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Form {
    Full,
    Small,
}

/// A worm that wants a label: where its foot would be, and how large the full one is.
pub(super) struct LabelRequest {
    pub(super) foot: Vec2,
    /// If it may go under its worm instead.
    pub(super) top_if_below: Option<Vec2>,
    pub(super) full_size: Option<Vec2>,
}

/// The form that a label takes, and its top left corner.
pub(super) type LabelPlace = (Form, Vec2);

/// Serves the requests in order, keeping each inside `canvas` and clear of `taken`.
pub(super) fn arrange(
    requests: &[LabelRequest],
    canvas: Rect,
    mut taken: Vec<Rect>,
) -> Vec<Option<LabelPlace>> {
    let serve = |request: &LabelRequest| {
        let full = request.full_size.map(|size| (Form::Full, size));
        let forms = full.into_iter().chain([(Form::Small, SMALL_LABEL)]);
        let mut choices = forms.flat_map(|(form, size)| {
            let above = |storey: f32| {
                request.foot - Vec2::Y * (size.y / 2.0 + storey * (size.y + 3.0 * SPACING))
            };
            let below = request.top_if_below.map(|top| top + Vec2::Y * size.y / 2.0);
            let centres = [Some(above(0.0)), below, Some(above(1.0))].into_iter().flatten();
            centres.map(move |centre| (form, Rect::from_center_size(centre, size)))
        });
        let (form, area) = choices.find(|(_, area)| {
            let is_clear_of = |other: &Rect| other.intersect(area.inflate(SPACING)).is_empty();
            canvas.contains(area.min) && canvas.contains(area.max) && taken.iter().all(is_clear_of)
        })?;
        taken.push(area);
        Some((form, area.min))
    };
    requests.iter().map(serve).collect()
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn however_worms_crowd_no_two_labels_overlap_and_the_first_is_named() {
        let mut dice = rand_pcg::Pcg32::seed_from_u64(5);
        let canvas = Rect::new(0.0, 0.0, 900.0, 600.0);
        let mut request = || LabelRequest {
            foot: vec2(dice.random_range(100.0..500.0), dice.random_range(200.0..300.0)),
            top_if_below: Some(vec2(dice.random_range(100.0..500.0), 320.0)),
            full_size: Some(USUAL_LABEL),
        };
        let requests: Vec<_> = (0..128).map(|_| request()).collect();
        let places = arrange(&requests, canvas, vec![]);
        assert_eq!(places[0].unwrap().0, Form::Full);
        let size = |form| if form == Form::Full { USUAL_LABEL } else { SMALL_LABEL };
        let areas: Vec<_> = places
            .into_iter()
            .flatten()
            .map(|(form, at)| Rect::from_corners(at, at + size(form)))
            .collect();
        assert!(areas.len() > 30);
        for (index, area) in areas.iter().enumerate() {
            assert!(areas[..index].iter().all(|other| other.intersect(*area).is_empty()));
        }
    }
}
