//! Undoing what mail and chat do to text.

const FENCE: &str = "```";

/// Takes away quote marks and code fences. Spaces stand in for the marks, so that a diagram keeps
/// its columns, and every line keeps its number.
pub fn unquote(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let lines = text.split(['\n', '\r', '\u{2028}', '\u{2029}']);
    lines.map(unquote_line).collect::<Vec<_>>().join("\n")
}

fn unquote_line(line: &str) -> String {
    let is_mark = |c: char| c == '>' || c == '＞';
    let rest = line.trim_start_matches(|c: char| is_mark(c) || c.is_whitespace());
    let margin = line[..line.len() - rest.len()].replace(is_mark, " ");
    match rest.strip_prefix(FENCE) {
        Some(language) if language.trim().chars().all(char::is_alphabetic) => margin,
        after => margin + after.unwrap_or(rest).trim_end_matches(FENCE),
    }
}

/// The ASCII character that one stands for, or None if it can't be seen. Names are spared this.
pub fn plain(c: char) -> Option<char> {
    Some(match c {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '\u{2060}'..='\u{2069}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => return None,
        '\u{300}'..='\u{36f}' => return None,
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        '٠'..='٩' => char::from(b'0' + (c as u32 - '٠' as u32) as u8),
        '\u{2010}'..='\u{2015}' | '−' | '\u{fe58}' | '\u{fe63}' | '─' | 'ー' => '-',
        // The last two are Cyrillic.
        '×' | '✕' | '✖' | '⨯' | '╳' | 'х' | 'Х' => 'x',
        '“' | '”' | '„' | '‟' => '"',
        '‘' | '’' => '\'',
        '│' => '|',
        '。' => '.',
        'è' | 'é' | 'È' | 'É' => 'e',
        '\n' | '\t' => c,
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

/// In plain characters and in lower case.
pub fn fold(text: &str) -> String {
    text.chars().filter_map(plain).flat_map(char::to_lowercase).collect()
}
