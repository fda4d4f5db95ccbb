//! Draws marks with a canvas's own paths and text.

use js_sys::Array;
use wasm_bindgen::JsValue;
use web_sys::CanvasRenderingContext2d;

use super::paint::Viewport;
use crate::picture::figure::Label;
use crate::picture::marks::{Mark, Marks, Point, Stroke};
use crate::picture::palette::Colour;

pub(super) fn draw(
    context: &CanvasRenderingContext2d,
    marks: &Marks,
    viewport: &Viewport,
) -> Result<(), JsValue> {
    let pen = Pen { context, viewport };
    marks.list.iter().try_for_each(|mark| pen.draw(mark))
}

fn css(colour: Colour) -> String {
    format!("#{colour}")
}

struct Pen<'a> {
    context: &'a CanvasRenderingContext2d,
    viewport: &'a Viewport,
}

impl Pen<'_> {
    fn draw(&self, mark: &Mark) -> Result<(), JsValue> {
        let context = self.context;
        context.save();
        context.begin_path();
        match mark {
            Mark::Wash { rectangles, colour, opacity } => {
                context.set_fill_style_str(&css(*colour));
                context.set_global_alpha(*opacity);
                for &[from, to] in rectangles {
                    let ((left, top), (right, bottom)) = (self.sharp(from), self.sharp(to));
                    context.fill_rect(left, top, right - left, bottom - top);
                }
            }
            Mark::Lines { lines, stroke } => {
                for &[from, to] in lines {
                    let (from, to) = (self.sharp(from), self.sharp(to));
                    context.move_to(from.0, from.1);
                    context.line_to(to.0, to.1);
                }
                self.stroke(stroke)?;
            }
            Mark::Rings { centres, radius, stroke } => {
                let radius = radius * self.viewport.ratio;
                for (x, y) in centres.iter().map(|&centre| self.pixel(centre)) {
                    context.move_to(x + radius, y);
                    context.arc(x, y, radius, 0.0, std::f64::consts::TAU)?;
                }
                self.stroke(stroke)?;
            }
            Mark::Labels(labels) => self.write(labels)?,
        }
        context.restore();
        Ok(())
    }

    fn pixel(&self, Point { x, y }: Point) -> (f64, f64) {
        let Viewport { left, top, scale, .. } = *self.viewport;
        (f64::from(left) + x * scale, f64::from(top) + y * scale)
    }

    /// The nearest whole pixel. A far one is drawn in, since a canvas is slow with huge paths.
    fn sharp(&self, point: Point) -> (f64, f64) {
        let ((x, y), size) = (self.pixel(point), self.viewport.size as f64);
        let near = |at: f64| at.round().max(-size).min(2.0 * size);
        (near(x), near(y))
    }

    fn stroke(&self, stroke: &Stroke) -> Result<(), JsValue> {
        let (context, ratio) = (self.context, self.viewport.ratio);
        context.set_line_cap("square");
        context.set_global_alpha(stroke.opacity);
        if let Some([dash, gap]) = stroke.dashes {
            context.set_line_dash(&Array::of2(&(dash * ratio).into(), &(gap * ratio).into()))?;
        }
        for &(colour, width) in &stroke.layers() {
            context.set_stroke_style_str(&css(colour));
            context.set_line_width(width * ratio);
            context.stroke();
        }
        Ok(())
    }

    fn write(&self, labels: &[Label]) -> Result<(), JsValue> {
        let (context, scale) = (self.context, self.viewport.scale);
        context.set_text_align("center");
        let mut style = None;
        for label in labels {
            // Whole sizes let the browser reuse its glyphs while zooming.
            let size = (label.size * scale).round();
            if style.replace((size, label.colour)) != Some((size, label.colour)) {
                context.set_font(&format!("500 {}px system-ui, sans-serif", size as u32));
                context.set_fill_style_str(&css(label.colour));
            }
            let (x, y) = self.pixel(Point::centre(label.cell));
            context.fill_text_with_max_width(
                &label.text,
                x.round(),
                (y + 0.36 * size).round(),
                0.9 * scale,
            )?;
        }
        Ok(())
    }
}
