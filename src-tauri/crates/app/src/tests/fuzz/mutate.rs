//! Damage of three grains: to bytes, to words, and to the values of well-formed JSON.

use fastrand::Rng;
use serde_json::{Value, json};

const WORDS: &str = "0 1 2 3 4 5 99 100 255 256 3600 65535 65536 2147483648 4294967295 4294967296 \
    18446744073709551615 -1 0.5 1e999 a1-b1 b1-b2 a2-a1 b2-c2 a1-a2 a2-b2 cu100-cv100 a0-a1 \
    zzzzzzzzzzzzzz1-a1 a4294967296-a1 undo allow-take-backs players=4 first=3 position 1x1 99x99 \
    + | . * > ; ``` “ \t shape= drawn= r[ ;b[hzz] r(f6,v) dots x × – - \
    = İ ß ٣ 🦊 \u{feff} \0 \\ud800 null true expert gold [ ] { } \" , : \n \r\n";

fn word(rng: &mut Rng) -> &'static str {
    rng.choice(WORDS.split(' ').collect::<Vec<_>>()).unwrap()
}

/// `donor` is another sample, for parts that the first one lacks.
pub fn mutate(rng: &mut Rng, sample: &[u8], donor: &[u8]) -> Vec<u8> {
    let mut bytes = sample.to_vec();
    for _ in 0..rng.choice([1, 1, 1, 2, 2, 3, 6]).unwrap() {
        bytes = match rng.u8(..10) {
            0..=1 => mutate_bytes(rng, bytes, donor),
            2..=4 => mutate_word(rng, bytes),
            _ => mutate_json(rng, &bytes, donor).unwrap_or_else(|| mutate_word(rng, bytes)),
        };
    }
    bytes
}

fn span(rng: &mut Rng, bytes: &[u8]) -> std::ops::Range<usize> {
    let start = rng.usize(..=bytes.len());
    start..bytes.len().min(start + rng.usize(..40))
}

fn mutate_bytes(rng: &mut Rng, mut bytes: Vec<u8>, donor: &[u8]) -> Vec<u8> {
    let at = span(rng, &bytes);
    match rng.u8(..6) {
        0 => bytes.truncate(at.start),
        1 => drop(bytes.drain(at)),
        2 => bytes.insert(at.start, rng.u8(..)),
        3 => drop(bytes.splice(at, donor[span(rng, donor)].iter().copied())),
        4 => drop(bytes.splice(at.start..at.start, word(rng).repeat(rng.usize(..300)).bytes())),
        _ => {
            let order = if rng.bool() { u16::to_le_bytes } else { u16::to_be_bytes };
            let mark = if rng.bool() { "\u{feff}" } else { "" };
            let text = mark.to_owned() + &String::from_utf8_lossy(&bytes);
            bytes = text.encode_utf16().flat_map(order).collect();
        }
    }
    bytes
}

fn mutate_word(rng: &mut Rng, bytes: Vec<u8>) -> Vec<u8> {
    let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'-';
    let mut words: Vec<&[u8]> = bytes.chunk_by(|a, b| is_part(a) == is_part(b)).collect();
    let new = word(rng).as_bytes();
    match (rng.choice(0..words.len()), rng.u8(..4)) {
        (Some(at), 0) => drop(words.drain(at..words.len().min(at + 2))),
        (Some(at), 1..=2) => words[at] = new,
        _ => words.extend([new, b"\n"]),
    }
    words.concat()
}

/// The pieces that are JSON: the whole text, or else those of its lines.
fn documents(bytes: &[u8]) -> Vec<Result<Value, &[u8]>> {
    let read = |line| serde_json::from_slice(line).map_err(|_| line);
    match read(bytes) {
        Ok(whole) => vec![Ok(whole)],
        Err(_) => bytes.split(|&byte| byte == b'\n').map(read).collect(),
    }
}

fn mutate_json(rng: &mut Rng, bytes: &[u8], donor: &[u8]) -> Option<Vec<u8>> {
    let mut pieces = documents(bytes);
    let target = rng.choice(pieces.iter_mut().flatten().collect::<Vec<_>>())?;
    let donor = rng.choice(documents(donor).into_iter().flatten().collect::<Vec<_>>());
    mutate_value(rng, target, &donor.unwrap_or_default());
    let text =
        |piece: Result<Value, _>| piece.map_or_else(<[u8]>::to_vec, |v| v.to_string().into());
    Some(pieces.into_iter().map(text).collect::<Vec<_>>().join(&b'\n'))
}

fn mutate_value(rng: &mut Rng, value: &mut Value, donor: &Value) {
    let roll = rng.u8(..12);
    match value {
        Value::Object(fields) if roll > 0 && !fields.is_empty() => {
            let theirs = donor.as_object().into_iter().flat_map(|fields| fields.keys());
            let key = rng.choice(fields.keys().chain(theirs).cloned().collect::<Vec<_>>()).unwrap();
            match fields.get_mut(&key) {
                Some(_) if roll == 1 => drop(fields.remove(&key)),
                Some(field) => mutate_value(rng, field, &donor[&key]),
                None => drop(fields.insert(key.clone(), donor[&key].clone())),
            }
        }
        Value::Array(items) if roll > 0 => match (rng.choice(0..items.len()), roll) {
            (None, _) | (_, 1..=2) => items.push(any_value(rng)),
            (Some(at), 3..=4) => items.push(items[at].clone()),
            (Some(at), 5) => items.truncate(at),
            (Some(_), 6) => rng.shuffle(items),
            (Some(at), _) => mutate_value(rng, &mut items[at], &donor[at]),
        },
        Value::Bool(flag) if roll > 1 => *flag = !*flag,
        Value::Number(_) if roll > 6 => *value = json!(rng.u8(..6)),
        _ => *value = any_value(rng),
    }
}

fn any_value(rng: &mut Rng) -> Value {
    let word = word(rng);
    match rng.u8(..12) {
        0 => json!([]),
        1 => json!({}),
        2 => json!(word.repeat(rng.usize(..300))),
        _ => serde_json::from_str(word).unwrap_or_else(|_| json!(word)),
    }
}
