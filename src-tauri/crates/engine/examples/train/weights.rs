//! The network at full precision, and its rounded form in the file.

use std::path::Path;
use std::{fs, io};

use engine::workshop;
use rand::RngExt;

use crate::Random;

pub type Model = workshop::Model<f32>;
pub type Vector = workshop::Vector<f32>;
pub type Rounded = workshop::Model<i16>;

pub fn rounded(model: &mut Model) -> Rounded {
    let mut rounded = Rounded::zero();
    for ((to, scale), (from, _)) in rounded.vectors().zip(model.vectors()) {
        to.0 = from.0.map(|weight| (weight * scale + 0.5f32.copysign(weight)) as i16);
    }
    rounded
}

/// Small random weights, if there is no file yet.
pub fn load(path: &Path, random: &mut Random) -> io::Result<Model> {
    let mut model = Model::zero();
    if !path.exists() {
        for weight in model.vectors().flat_map(|(vector, _)| &mut vector.0) {
            *weight = random.random_range(-0.12..0.12);
        }
        return Ok(model);
    }
    let bytes = fs::read(path)?;
    if bytes.len() != encode(&mut model).len() {
        return Err(io::Error::other("the file is not of this network"));
    }
    for ((to, scale), (from, _)) in model.vectors().zip(Rounded::read(&bytes).vectors()) {
        to.0 = from.0.map(|weight| f32::from(weight) / scale);
    }
    Ok(model)
}

/// An interruption leaves the old file whole.
pub fn save(path: &Path, model: &mut Model) -> io::Result<()> {
    let draft = path.with_added_extension("draft");
    fs::write(&draft, encode(model))?;
    fs::rename(draft, path)
}

fn encode(model: &mut Model) -> Vec<u8> {
    rounded(model).vectors().flat_map(|(vector, _)| vector.0).flat_map(i16::to_le_bytes).collect()
}
