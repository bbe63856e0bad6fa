//! Each mistake gets one clear message with its cure, and the exit status of its kind.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::support::{Ran, Sandbox, entries};

#[test]
fn without_a_jdk_the_environment_is_broken() {
    let sandbox = Sandbox::new();
    for arguments in ["", "generate --out a", "doctor"] {
        Ran::of(sandbox.command(arguments).env_remove("JAVA_HOME").env("PATH", sandbox.path("")))
            .exits(3)
            .says("JAVA_HOME");
    }
}

#[test]
fn the_doctor_answers_in_json_even_without_a_jdk() {
    let sandbox = Sandbox::new();
    let ran = Ran::of(sandbox.command("doctor --json").env_remove("JAVA_HOME").env("PATH", sandbox.path(""))).exits(3);
    assert_eq!(serde_json::from_str::<serde_json::Value>(&ran.stdout).unwrap()["ok"], false);
}

#[test]
fn a_jre_is_told_that_it_lacks_javac() {
    let sandbox = Sandbox::new();
    sandbox.write("jre/bin/java", include_str!("../scripts/jre-java"));
    fs::set_permissions(sandbox.path("jre/bin/java"), fs::Permissions::from_mode(0o755)).unwrap();
    Ran::of(sandbox.command("").env("JAVA_HOME", sandbox.path("jre"))).exits(3).says("is a JRE, without javac");
}

#[test]
fn a_wrong_path_is_named() {
    for option in ["--jdk", "--seeds", "--config", "--known", "--r8", "--art"] {
        Sandbox::new().run(&format!("--time 5s {option} nowhere")).exits(2).says("nowhere");
    }
}

#[test]
fn an_unknown_target_seed_gets_the_nearest_names() {
    Sandbox::with_seeds().run("--seeds seeds --target-seed Shape").exits(2).says("Shapes");
}

#[test]
fn an_empty_seed_folder_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("empty/README", "");
    sandbox.run("--seeds empty").exits(2).says("no seed in");
}

#[test]
fn an_unwritable_output_folder_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("file", "");
    sandbox.run("--out file/out").exits(2).says("a folder that you can write to");
    sandbox.run("generate --out file").exits(2).says("a folder that you can write to");
}

#[test]
fn impossible_values_are_refused_before_anything_runs() {
    for option in ["--jobs 0", "--time 10", "--shard 3/2", "--test-every 0", "--release 7", "--guidance maybe"] {
        let sandbox = Sandbox::new();
        sandbox.run(option).exits(2).says(option.split(' ').next().unwrap());
        assert!(!sandbox.path("interfuzz-out").exists());
    }
}

#[test]
fn a_release_that_the_jdk_lacks_gets_the_highest_that_it_has() {
    Sandbox::new().run("--release 99").exits(2).says("or less");
}

#[test]
fn seeds_that_do_not_compile_or_never_end_are_skipped() {
    let sandbox = Sandbox::with_seeds();
    sandbox.write("seeds/Broken.java", "class Broken { public static void main(String[] a) { nonsense(); } }");
    sandbox.write("seeds/Endless.java", "class Endless { public static void main(String[] a) { while (true) {} } }");
    sandbox.run("--seeds seeds --max-iter 1").ends().says("seed Broken is refused").says("seed Endless is refused");
    let summary = sandbox.json("interfuzz-out/summary.json");
    assert_eq!([&summary["seeds_admitted"], &summary["seeds_refused"]], [2, 2]);
}

#[test]
fn a_campaign_whose_every_seed_is_refused_does_not_wait_for_its_time() {
    let sandbox = Sandbox::new();
    sandbox.write("Broken.java", "class Broken { public static void main(String[] a) { nonsense(); } }");
    for arguments in ["--time 1h", "generate --count 5 --out a"] {
        sandbox
            .run(&format!("{arguments} --seeds Broken.java"))
            .exits(2)
            .says("cannot find symbol")
            .says("every seed was refused");
    }
}

#[test]
fn a_mistake_in_the_configuration_gets_its_line() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", "[campaign]\njob = 2");
    sandbox.run("doctor --config a.toml").exits(2).says("a.toml, line 2: unknown key `job`; did you mean `jobs`?");
}

#[test]
fn resuming_needs_a_sound_campaign() {
    let sandbox = Sandbox::new();
    sandbox.run("--resume").exits(2).says("no campaign to resume");
    sandbox.run("--jdk nowhere").exits(2);
    sandbox.run("--resume").exits(2).says("no campaign to resume");
    sandbox.write("interfuzz-out/campaign.json", "{\"format\": 1, \"opt");
    sandbox.run("--resume").exits(2).says("campaign.json is damaged");
}

#[test]
fn a_tool_that_cannot_be_set_up_as_configured_is_named() {
    for (configuration, complaint) in [
        ("[[target]]\nname = 'idle'", "the target idle needs one of compile, optimise and run"),
        ("[[target]]\nname = 'mute'\nrun = []", "a command is empty"),
        ("[[target]]\nname = 'c1'\nrun = ['true']", "the name \"c1\" cannot be used"),
        ("[[target]]\nname = '../up'\nrun = ['true']", "the name \"../up\" cannot be used"),
        (
            "[[checker]]\nname = 'dex'\nafter = 'd8'\ncommand = ['true']",
            "the checker dex judges the output of R8 or D8",
        ),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("a.toml", &format!("modes = []\n{configuration}"));
        sandbox.run("doctor --config a.toml").exits(2).says(complaint);
    }
}

#[test]
fn a_file_that_is_not_the_tool_it_is_given_as_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("r8.jar", "no archive");
    sandbox.run("doctor --r8 r8.jar").exits(2).says("does not run as R8");
    sandbox.write("jdk/bin/java", "#!/bin/sh\necho out of order >&2; exit 1");
    fs::set_permissions(sandbox.path("jdk/bin/java"), fs::Permissions::from_mode(0o755)).unwrap();
    sandbox.run("doctor --jdk jdk").exits(3).says("does not work as a JVM (it said out of order)");
}

#[test]
fn the_doctor_tells_a_broken_target_from_those_that_work() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", "modes = ['c1']\n[[flag_set]]\nname = 'dud'\nflags = ['-verbose:class']");
    let ran = sandbox.run("doctor --config a.toml").exits(3).says("1 of 4 targets do not work");
    let verdict =
        |target| ran.stdout.lines().rfind(|line| line.contains(target)).and_then(|line| line.split(' ').next());
    assert_eq!([verdict("/c1"), verdict("dud")], [Some("ok"), Some("broken")], "{}", ran.stdout);
}

#[test]
fn without_a_home_the_cache_is_private() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", "modes = []");
    Ran::of(sandbox.command("doctor --config a.toml").env_remove("HOME").env_remove("XDG_CACHE_HOME")).exits(0);
    let [cache] = entries(sandbox.path("tmp")).try_into().expect("only the cache is left");
    assert_eq!(cache.metadata().unwrap().permissions().mode() & 0o777, 0o700);
}

#[test]
fn each_seed_that_would_raise_false_alarms_is_refused_with_its_reason() {
    let sandbox = Sandbox::new();
    let main = |body: &str| format!("public static void main(String[] args) {{ {body} }}");
    let seeds = [
        ("Clock", main("System.out.println(System.nanoTime());"), "its output varies"),
        ("Flood", main("while (true) System.out.println(new char[9999]);"), "Print a checksum"),
        ("Hidden", format!("private static class Inner {{ {} }}", main("")), "main method is in a private class"),
        ("Planted", main("System.out.println(Boolean.getBoolean(\"planted\"));"), "it fails before any mutation"),
    ];
    for (name, members, _) in &seeds {
        sandbox.write(&format!("seeds/{name}.java"), &format!("class {name} {{ {members} }}"));
    }
    sandbox.write(
        "a.toml",
        "modes = []\n[[target]]\nname = 'own'\nrun = ['{java}', '-Dplanted=true', '-cp', '{in}', '{main}']",
    );
    let ran = sandbox.run("--seeds seeds --config a.toml").exits(2).says("every seed was refused");
    seeds.iter().fold(ran, |ran, (.., reason)| ran.says(reason));
}

#[test]
fn a_program_that_cannot_be_judged_is_wrong_input() {
    let sandbox = Sandbox::new();
    sandbox.write("Deep.java", "class Deep { public static void main(String[] args) { main(args); } }");
    sandbox.run("check Deep.java").exits(2).says("cannot be judged");
    sandbox.run("check Deep.java --json").exits(2).says(r#""verdict": "inconclusive""#);
    sandbox.run("check Deep.java --release 99").exits(2).says("or less");
}
