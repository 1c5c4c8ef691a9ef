//! Progress on stderr, shown only if that is a terminal.

use std::fmt::Write;
use std::time::Duration;

use engine::Watch;
use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressState, ProgressStyle};

pub fn bar(steps: u64) -> ProgressBar {
    styled(ProgressBar::new(steps), "{wide_bar} {pos}/{len}, {eta} left  {msg}")
}

/// A spinner that tells how far an engine has come.
pub fn search(watch: Watch, advice: &'static str) -> ProgressBar {
    let report = move |_: &ProgressState, out: &mut dyn Write| {
        let _ = write!(out, "{} nodes", HumanCount(watch.nodes()));
        if let Some(bounds) = watch.bounds() {
            let _ = write!(out, ", value {:+} to {:+}", bounds.start(), bounds.end());
        }
    };
    let template = "{spinner} {elapsed_precise} {search}. {wide_msg}";
    let spinner = styled(ProgressBar::new_spinner(), template);
    spinner.set_style(spinner.style().with_key("search", report));
    spinner.set_message(advice);
    spinner.enable_steady_tick(Duration::from_millis(200));
    spinner
}

fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}
