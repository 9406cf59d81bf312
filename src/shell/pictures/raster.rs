//! Draws a mesh as a small, lit and outlined picture, with no help from the renderer.

use bevy::mesh::VertexAttributeValues;
use bevy::prelude::*;

use super::image_of;
use crate::theme;

/// Samples along each side of a pixel.
const SUPERSAMPLING: usize = 2;
/// In pixels: twice the size at which a small window shows an icon.
const ICON_SIDE: u32 = 96;
const TO_SUN: Vec3 = Vec3::new(-0.42, 0.66, 0.62);
const SUN: Vec3 = Vec3::new(0.78, 0.72, 0.6);
const SHADE: Vec3 = Vec3::new(0.5, 0.48, 0.54);
const GLOSS: f32 = 0.3;
const SHININESS: i32 = 24;

/// How a mesh is to be drawn. It fills the picture.
pub struct Photo {
    pub pose: Quat,
    /// These two are in pixels.
    pub size: UVec2,
    pub outline: f32,
    /// For the parts that take a colour from their entity.
    pub tint: Color,
}

impl Photo {
    pub fn icon(pose: Quat) -> Self {
        Self { pose, size: UVec2::splat(ICON_SIDE), outline: 2.7, tint: theme::CORAL }
    }

    pub fn draw(&self, mesh: &Mesh) -> Image {
        let mut canvas = Canvas::new(self);
        let corners = canvas.fit(lit_corners(mesh, self));
        let indices = Vec::from_iter(mesh.indices().into_iter().flat_map(|indices| indices.iter()));
        for face in indices.chunks_exact(3) {
            canvas.fill([corners[face[0]], corners[face[1]], corners[face[2]]]);
        }
        canvas.outline();
        image_of(self.size, |at| canvas.pixel(at.x as usize, at.y as usize))
    }
}

#[derive(Clone, Copy)]
struct Corner {
    position: Vec3,
    /// Linear, and already lit.
    colour: Vec3,
}

fn lit_corners(mesh: &Mesh, &Photo { pose, tint, .. }: &Photo) -> Vec<Corner> {
    use VertexAttributeValues::{Float32x3, Float32x4};
    let attributes = [Mesh::ATTRIBUTE_POSITION, Mesh::ATTRIBUTE_NORMAL, Mesh::ATTRIBUTE_COLOR];
    let [Some(Float32x3(positions)), Some(Float32x3(normals)), Some(Float32x4(paints))] =
        attributes.map(|attribute| mesh.attribute(attribute))
    else {
        unreachable!("a MeshBuilder gives all three")
    };
    let (tint, halfway) = (tint.to_linear().to_vec3(), (TO_SUN + Vec3::Z).normalize());
    let corner = |index: usize| {
        let (normal, paint) = (pose * Vec3::from(normals[index]), Vec4::from(paints[index]));
        let light = SHADE + SUN * normal.dot(TO_SUN).max(0.0);
        let shine = GLOSS * normal.dot(halfway).max(0.0).powi(SHININESS);
        let colour = paint.xyz() * Vec3::ONE.lerp(tint, paint.w) * light + shine;
        Corner { position: pose * Vec3::from(positions[index]), colour: colour.min(Vec3::ONE) }
    };
    (0..positions.len()).map(corner).collect()
}

/// The samples, in rows from the top. Each holds the nearest surface that covers it.
struct Canvas {
    width: usize,
    outline_width: f32,
    samples: Vec<Option<Sample>>,
}

#[derive(Clone, Copy)]
struct Sample {
    nearness: f32,
    colour: Vec3,
}

impl Canvas {
    fn new(photo: &Photo) -> Self {
        let [width, height] = photo.size.to_array().map(|side| side as usize * SUPERSAMPLING);
        let outline_width = photo.outline * SUPERSAMPLING as f32;
        Self { width, outline_width, samples: vec![None; width * height] }
    }

    /// Moves the corners from metres to samples, leaving room for the outline.
    fn fit(&self, mut corners: Vec<Corner>) -> Vec<Corner> {
        let points = corners.iter().map(|corner| corner.position.xy());
        let bounds = points.fold(Rect::EMPTY, |bounds, point| bounds.union_point(point));
        let size = vec2(self.width as f32, (self.samples.len() / self.width) as f32);
        let room = size - 2.0 * (self.outline_width.ceil() + SUPERSAMPLING as f32);
        let scale = (room / bounds.size()).min_element() * vec2(1.0, -1.0);
        for Corner { position, .. } in &mut corners {
            let on_canvas = (position.xy() - bounds.center()) * scale + size / 2.0;
            *position = on_canvas.extend(position.z);
        }
        corners
    }

    fn fill(&mut self, corners: [Corner; 3]) {
        let [a, b, c] = corners.map(|corner| corner.position.xy());
        let area = (b - a).perp_dot(c - a);
        // With y downward, a face that looks at the viewer goes clockwise.
        if area >= 0.0 {
            return;
        }
        let nearness = Vec3::from(corners.map(|corner| corner.position.z));
        let colours = Mat3::from_cols(corners[0].colour, corners[1].colour, corners[2].colour);
        let (least, most) = (a.min(b).min(c).ceil(), a.max(b).max(c));
        for y in least.y as usize..=most.y as usize {
            for x in least.x as usize..=most.x as usize {
                let at = vec2(x as f32, y as f32);
                let share = |from: Vec2, to: Vec2| (from - at).perp_dot(to - at) / area;
                let shares = vec3(share(b, c), share(c, a), share(a, b));
                let (nearness, sample) =
                    (nearness.dot(shares), &mut self.samples[y * self.width + x]);
                if shares.min_element() >= 0.0 && sample.is_none_or(|old| nearness > old.nearness) {
                    *sample = Some(Sample { nearness, colour: colours * shares });
                }
            }
        }
    }

    /// Stamps a disc of ink behind every sample on the edge of the shape.
    fn outline(&mut self) {
        let (side, width) = (self.width as isize, self.outline_width);
        let reach = width as isize;
        let square = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| (x, y)));
        let disc = square.filter(|(x, y)| (x * x + y * y) as f32 <= width * width);
        let disc = Vec::from_iter(disc.map(|(x, y)| y * side + x));
        let is_covered = |index: isize| self.samples[index as usize].is_some();
        let is_on_edge = |&index: &isize| {
            is_covered(index) && ![-side, -1, 1, side].iter().all(|step| is_covered(index + step))
        };
        let ink = Sample { nearness: f32::MIN, colour: theme::INK.to_linear().to_vec3() };
        for centre in Vec::from_iter((0..self.samples.len() as isize).filter(is_on_edge)) {
            for step in &disc {
                self.samples[(centre + step) as usize].get_or_insert(ink);
            }
        }
    }

    fn pixel(&self, x: usize, y: usize) -> [u8; 4] {
        let mut sum = Vec4::ZERO;
        for row in y * SUPERSAMPLING..(y + 1) * SUPERSAMPLING {
            let samples = &self.samples[row * self.width + x * SUPERSAMPLING..][..SUPERSAMPLING];
            sum += samples.iter().flatten().map(|sample| sample.colour.extend(1.0)).sum::<Vec4>();
        }
        // A clear pixel still has a colour, which bleeds into the edge when the picture is scaled.
        if sum.w == 0.0 {
            return theme::INK.to_srgba().with_alpha(0.0).to_u8_array();
        }
        let cover = sum.w / SUPERSAMPLING.pow(2) as f32;
        Srgba::from(LinearRgba::from_vec3(sum.xyz() / sum.w).with_alpha(cover)).to_u8_array()
    }
}
