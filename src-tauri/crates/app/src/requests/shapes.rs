use rules::Shape;

use crate::App;
use crate::error::Result;
use crate::shapes::{self, ShapeEntry};
use crate::view::Size;

impl App {
    pub fn shapes(&mut self) -> Result<Vec<ShapeEntry>> {
        self.storage.read(shapes::list)
    }

    /// Returns it without the empty rows and columns around it.
    pub fn keep_shape(&mut self, painted: &Size) -> Result<Size> {
        let shape = shapes::trimmed(&painted.checked()?);
        if Shape::built_in().iter().all(|(_, other)| *other != shape) {
            self.storage.write(|tables| shapes::set_kept(tables, &shape, true))?;
        }
        Ok((&shape).into())
    }

    pub fn forget_shape(&mut self, kept: &Size) -> Result<()> {
        self.expect_unlocked()?;
        let shape = kept.checked()?;
        self.storage.write(|tables| shapes::set_kept(tables, &shape, false))
    }
}
