//! The JSON of a `.dab` file, described in docs/save-format.md.

use rules::{Grid, Line, Shape, Variant};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::error::Category;
use serde_json::{Map, Value, json};

use crate::{
    Character, Colour, Level, LoadError, MAX_NAME_LENGTH, ProfileId, Record, Seat, Series,
    notation, text,
};

const FORMAT: &str = "dots-and-boxes";
const PLAIN_VERSION: u32 = 1;
/// For a game with `rules`, which a build that knows only plain games must refuse.
const VARIANT_VERSION: u32 = 2;
/// For a game with a shape or a character that is no level, which an earlier build would misplay.
const SHAPE_VERSION: u32 = 3;

#[derive(Serialize, Deserialize)]
struct Boxes {
    columns: u32,
    rows: u32,
}

#[derive(Serialize, Deserialize)]
struct SavedPlayer {
    name: Option<String>,
    /// Any JSON: a colour that this build does not know is no reason to refuse a game.
    #[serde(default)]
    colour: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    computer: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    character: Option<Character>,
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<bool>,
    #[serde(default, deserialize_with = "if_readable", skip_serializing_if = "Option::is_none")]
    symbol: Option<String>,
    #[serde(default, deserialize_with = "if_readable", skip_serializing_if = "Option::is_none")]
    profile: Option<ProfileId>,
}

/// An unknown rule is refused, since a game played without it would be another game.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct SavedRules {
    drawn: Vec<String>,
    handicap: Vec<u32>,
    must_take: bool,
    misere: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Save<'a> {
    format: &'a str,
    version: u32,
    boxes: Boxes,
    #[serde(skip_serializing_if = "Option::is_none")]
    shape: Option<Vec<String>>,
    players: Vec<SavedPlayer>,
    starter: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<SavedRules>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<u16>,
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    series: Option<&'a Series>,
    #[serde(skip_serializing_if = "Option::is_none")]
    practice: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fair: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stop: Option<&'a str>,
    take_backs: bool,
    moves: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    undone: Vec<String>,
}

pub fn write(record: &Record) -> String {
    let game = record.game();
    let grid = game.setup().grid();
    let name = |line: Line| line.to_string();
    let player = |(index, seat): (u8, &Seat)| SavedPlayer {
        name: Some(seat.name.clone()),
        colour: json!(seat.colour),
        computer: seat.computer,
        character: record.character(index).filter(|it| it.is_between_levels()),
        help: seat.help.then_some(true),
        symbol: Some(seat.symbol.clone()).filter(|symbol| !symbol.is_empty()),
        profile: seat.profile,
    };
    let variant = game.setup().variant();
    let rules = (*variant != Variant::default()).then(|| SavedRules {
        drawn: variant.drawn.iter().copied().map(name).collect(),
        handicap: variant.handicap.clone(),
        must_take: variant.must_take,
        misere: variant.misere,
    });
    let players: Vec<SavedPlayer> = (0..).zip(record.seats()).map(player).collect();
    let shape = game.setup().shape();
    let shape = (!shape.is_rectangle()).then(|| shape.rows());
    let version = if shape.is_some() || players.iter().any(|player| player.character.is_some()) {
        SHAPE_VERSION
    } else if rules.is_some() {
        VARIANT_VERSION
    } else {
        PLAIN_VERSION
    };
    let save = Save {
        format: FORMAT,
        version,
        boxes: Boxes { columns: grid.columns().into(), rows: grid.rows().into() },
        shape,
        players,
        starter: game.setup().starter(),
        rules,
        clock: record.clock(),
        series: record.series(),
        practice: record.practice.then_some(true),
        fair: record.is_evened().then_some(true),
        stop: record.stop(),
        take_backs: record.take_backs(),
        moves: game.moves().iter().map(|played| name(played.line())).collect(),
        undone: game.undone().map(name).collect(),
    };
    serde_json::to_string_pretty(&save).expect("strings and numbers always serialise") + "\n"
}

pub fn read(bytes: &[u8]) -> Result<Record, LoadError> {
    let fields = Fields(parse(bytes)?);
    match fields.required("version")? {
        PLAIN_VERSION..=SHAPE_VERSION => {}
        0 => return Err(LoadError::Field { field: "version".into() }),
        version => return Err(LoadError::Newer { version }),
    }
    fields.required::<Map<String, Value>>("boxes")?;
    let boxes: Boxes = fields.required("boxes").map_err(|_| LoadError::BoardSize)?;
    let grid = Grid::new(boxes.columns, boxes.rows)?;
    let rows: Option<Vec<String>> = fields.optional("shape")?;
    let shape = rows.map_or(Ok(grid.into()), |rows| Shape::from_rows(&rows))?;
    let players: Vec<SavedPlayer> = fields.required("players")?;
    let characters: Vec<_> = players.iter().map(|player| player.character).collect();
    let mut record = Record::new(grid, seats(players)?, fields.optional("starter")?)?
        .with_shape(shape)?
        .with_characters(&characters)
        .with_evening(fields.optional("fair")?)
        .with_variant(variant(fields.optional("rules")?)?)?
        .with_clock(fields.optional("clock")?)?
        .with_series(fields.optional("match")?)?;
    if let Some(id) = fields.optional::<Option<String>>("stop")? {
        record = record.at_stop(&id);
    }
    record.practice = fields.optional("practice")?;
    record.take_backs = fields.optional("takeBacks")?;

    let moves: Vec<Value> = fields.required("moves")?;
    let undone: Vec<Value> = fields.optional("undone")?;
    let name = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let names = moves.iter().chain(&undone).map(name);
    record.game = notation::replay(record.game.setup().clone(), names)?;
    for _ in &undone {
        record.game.undo();
    }
    Ok(record)
}

/// For a field that the game can do without.
fn if_readable<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    field: D,
) -> Result<Option<T>, D::Error> {
    Ok(T::deserialize(Value::deserialize(field)?).ok())
}

fn variant(rules: SavedRules) -> Result<Variant, LoadError> {
    let SavedRules { drawn, handicap, must_take, misere } = rules;
    let drawn = drawn.iter().map(|name| name.parse()).collect::<Result<_, _>>();
    let drawn = drawn.map_err(|_| LoadError::Field { field: "drawn".into() })?;
    Ok(Variant { drawn, handicap, must_take, misere })
}

/// The top-level object of a file that says it is ours.
fn parse(bytes: &[u8]) -> Result<Map<String, Value>, LoadError> {
    let if_ours = |text: &str, fault| {
        let ours = text.contains("\"format\"") && text.contains(FORMAT);
        if ours { fault } else { LoadError::Foreign }
    };
    let text = text::decode(bytes).map_err(|lossy| if_ours(&lossy, LoadError::Encoding))?;
    if text.trim().is_empty() {
        return Err(LoadError::Empty);
    }
    let value = serde_json::from_str(&text).map_err(|error| if_ours(&text, damage(&error)))?;
    match value {
        Value::Object(fields) if fields.get("format").is_some_and(|format| format == FORMAT) => {
            Ok(fields)
        }
        _ => Err(LoadError::Foreign),
    }
}

pub fn damage(error: &serde_json::Error) -> LoadError {
    match error.classify() {
        Category::Eof => LoadError::CutShort,
        _ => LoadError::Syntax { line: error.line() as u32, column: error.column() as u32 },
    }
}

struct Fields(Map<String, Value>);

impl Fields {
    fn required<T: DeserializeOwned>(&self, field: &str) -> Result<T, LoadError> {
        T::deserialize(self.0.get(field).unwrap_or(&Value::Null))
            .map_err(|_| LoadError::Field { field: field.into() })
    }

    fn optional<T: DeserializeOwned + Default>(&self, field: &str) -> Result<T, LoadError> {
        Ok(self.required::<Option<T>>(field)?.unwrap_or_default())
    }
}

/// Gives a free colour to each player who has none, or has an earlier player's.
fn seats(players: Vec<SavedPlayer>) -> Result<Vec<Seat>, LoadError> {
    if players.len() > Colour::ALL.len() {
        return Err(LoadError::PlayerCount);
    }
    let mut free = Colour::ALL.to_vec();
    let granted: Vec<Option<Colour>> = (players.iter())
        .map(|player| {
            let wanted = Colour::deserialize(&player.colour).ok()?;
            Some(free.remove(free.iter().position(|&colour| colour == wanted)?))
        })
        .collect();
    let seat = |(player, colour): (SavedPlayer, Option<Colour>)| Seat {
        name: player.name.unwrap_or_default(),
        colour: colour.unwrap_or_else(|| free.remove(0)),
        computer: player.computer,
        help: player.help.unwrap_or_default(),
        symbol: (player.symbol)
            .filter(|symbol| symbol.chars().count() <= MAX_NAME_LENGTH as usize)
            .unwrap_or_default(),
        profile: player.profile,
    };
    Ok(players.into_iter().zip(granted).map(seat).collect())
}
