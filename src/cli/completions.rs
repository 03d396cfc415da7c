//! Completion scripts: clap's, mended where they do not fit this program.

use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;

pub fn script(shell: Shell, command: Command) -> String {
    let mut command = without_stray_files(command);
    let name = command.get_name().to_owned();
    // The generator panics on a closed pipe, so it writes to memory.
    let mut bytes = Vec::new();
    clap_complete::generate(shell, &mut command, &name, &mut bytes);
    let script = String::from_utf8_lossy(&bytes);
    match shell {
        // The script spells the hyphens of our name in two ways, so no subcommand's case matches.
        Shell::Bash => script.replace(&name.replace('-', "__subcmd__"), &name.replace('-', "__")),
        Shell::Zsh => with_file_or_subcommand_first(&script, &command),
        _ => script.into_owned(),
    }
}

/// Unless it is told otherwise, a shell offers file names for every value, even a number.
fn without_stray_files(command: Command) -> Command {
    let hint = |arg: Arg| {
        let is_plain = arg.get_action().takes_values() && arg.get_value_hint() == ValueHint::Unknown;
        if is_plain { arg.value_hint(ValueHint::Other) } else { arg }
    };
    command.mut_args(hint).mut_subcommands(without_stray_files)
}

/// clap's script expects a file and then a subcommand, so it takes every subcommand for the file.
/// Our first word is one or the other, and only a subcommand takes over the words after it.
fn with_file_or_subcommand_first(script: &str, command: &Command) -> String {
    let Some(file) = script.lines().find(|line| line.starts_with("'::file")) else {
        return script.to_owned();
    };
    let name = command.get_name();
    let subcommands = command.get_subcommands().map(Command::get_name).collect::<Vec<_>>().join("|");
    let the_rest = format!("\"*::: :->{name}\"");
    script
        .replacen(&the_rest, &format!("${{${{(M)words[2]:#({subcommands})}}:+{the_rest}}}"), 1)
        .replacen(&format!("{file}\n"), "", 1)
        .replacen(&format!(":_{name}_commands\""), &format!(":{{_{name}_commands; _files}}\""), 1)
        .replace("$line[2]", "$line[1]")
}
