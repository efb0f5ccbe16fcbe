//! Runs the commands of the tutorial and the recipes, and holds their output against the page. `…` stands for anything.

use std::path::Path;
use std::process::{Child, Command};
use std::{env, fs};

use crate::support::{Ran, SIGTAIL, Scratch, repository, wait_for};

struct Background(Child);

impl Drop for Background {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

fn shell(scratch: &Scratch, line: &str) -> Command {
    let path = format!("{}:{}", Path::new(SIGTAIL).parent().unwrap().display(), env::var("PATH").unwrap());
    let mut command = scratch.command("sh");
    command.args(["-c", line]).env("PATH", path);
    command
}

fn reads_as(output: &str, page: &str) -> bool {
    let parts: Vec<String> = page.trim().split('…').map(|part| regex::escape(part.trim_matches('\n'))).collect();
    regex::Regex::new(&format!("(?s)^{}$", parts.join(".*"))).unwrap().is_match(output.trim())
}

#[test]
fn the_tutorial_does_what_it_says() {
    let page = fs::read_to_string(repository("docs/tutorial.md")).unwrap();
    let blocks = page.split("```console").skip(1).filter_map(|rest| rest.split("```").next());
    let (scratch, mut daemon) = (Scratch::new(), None);
    for step in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
        let (line, expected) = step.split_once('\n').unwrap_or((step, ""));
        let output = || Ran::of(&mut shell(&scratch, line)).exits(0).stdout;
        if let Some(line) = line.strip_suffix('&') {
            daemon = Some(Background(shell(&scratch, &format!("exec {line}")).spawn().unwrap()));
        } else if daemon.is_some() {
            wait_for(step, || reads_as(&output(), expected).then_some(()));
        } else {
            let output = output();
            assert!(reads_as(&output, expected), "$ {line}\n{output}");
        }
    }
    assert!(daemon.is_some(), "the tutorial never went live");
}

/// A YAML block whose first line is a comment with a file name is saved under that name.
#[test]
fn the_recipes_do_what_they_say() {
    let page = fs::read_to_string(repository("docs/recipes.md")).unwrap();
    let (scratch, mut files) = (Scratch::new(), 0);
    for block in page.split("```").skip(1).step_by(2) {
        if let Some((name, text)) = block.strip_prefix("yaml\n# ").and_then(|rest| rest.split_once('\n')) {
            scratch
                .write(name, text)
                .run(&if name == "sigtail.yaml" {
                    format!("check --config {name}")
                } else {
                    format!("check --strict {name}")
                })
                .exits(0);
            files += 1;
        }
        for step in block.split("\n$ ").skip(1) {
            let (line, expected) = step.split_once('\n').unwrap_or((step, ""));
            let output = Ran::of(&mut shell(&scratch, line)).exits(0).stdout;
            assert!(reads_as(&output, expected), "$ {line}\n{output}");
        }
    }
    assert_eq!(files, page.matches("```yaml").count());
}
