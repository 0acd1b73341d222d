//! What is different on Windows.

use crate::EXAMPLES;
use crate::common::{Folder, GRIDFALL, Run, feed};

/// Runs with a private temporary folder, which must end up empty.
fn stress(folder: &Folder, arguments: &str) -> Run {
    std::fs::create_dir_all(folder.path("tmp")).unwrap();
    let run =
        feed(folder.gridfall(&format!("stress {arguments}")).env("TMP", folder.path("tmp")), "");
    assert_eq!(folder.list("tmp"), [""; 0]);
    run
}

/// With `GRIDFALL_MISHAP` set, this test is a program that goes wrong in that way.
#[test]
fn mishap() {
    match std::env::var("GRIDFALL_MISHAP").as_deref() {
        Ok("violation") => std::process::exit(0xC000_0005_u32 as i32),
        Ok("spin") => loop {
            std::fs::write("heartbeat", format!("{:?}", std::time::SystemTime::now())).unwrap();
            std::hint::black_box((0..9_000_000_u64).map(std::hint::black_box).sum::<u64>());
        },
        Ok("grow") => {
            std::hint::black_box(vec![1_u8; 200 << 20]);
        }
        other => assert!(other.is_err()),
    }
}

fn write_batch_file(folder: &Folder, mishap: &str) {
    let exe = std::env::current_exe().unwrap();
    let text = format!(
        "@set GRIDFALL_MISHAP={mishap}\r\n@\"{}\" --exact windows::mishap >NUL\r\n@exit /b %ERRORLEVEL%\r\n",
        exe.display()
    );
    folder.write("run.bat", text);
}

#[test]
fn the_null_device_takes_output() {
    let folder = Folder::new();
    folder.write("in", EXAMPLES[0].1);
    folder.run("gravity in -o NUL").expect(0, &[]);
    assert_eq!(folder.list("."), ["in"]);
}

#[test]
fn cmd_can_run_the_printed_command() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("my folder")).unwrap();
    for name in ["gridfall.exe", "a.exe", "my folder/a.exe"] {
        std::fs::copy(GRIDFALL, folder.path(name)).unwrap();
    }
    for program in [r".\a.exe", r"my folder\a.exe"] {
        let first = stress(&folder, &format!("gravity -- '{program}' mineral"))
            .expect(1, &[])
            .lacks(" 0 MB")
            .stdout;
        folder.write(
            "again.bat",
            first.lines().find_map(|line| line.strip_prefix("Repeat this run: ")).unwrap(),
        );
        feed(folder.command("cmd").args(["/c", "again.bat"]), "")
            .expect(1, &[first.lines().next().unwrap()]);
    }
}

#[test]
fn a_crash_is_named() {
    let folder = Folder::new();
    write_batch_file(&folder, "violation");
    stress(&folder, r"sgu125 -- '.\run.bat'")
        .expect(1, &["crash: the program ended with an access violation"]);
}

#[test]
fn a_batch_file_s_child_is_timed_and_ended() {
    let folder = Folder::new();
    write_batch_file(&folder, "spin");
    stress(&folder, r"sgu125 --time-limit 0.2 -- '.\run.bat'")
        .expect(1, &["timeout: more than 0.2 s"]);
    let last = folder.read("heartbeat");
    std::thread::sleep(std::time::Duration::from_millis(500));
    assert_eq!(folder.read("heartbeat"), last);
}

#[test]
fn a_child_s_peak_memory_is_measured() {
    let folder = Folder::new();
    write_batch_file(&folder, "grow");
    stress(&folder, r"sgu125 --memory-limit 100 -- '.\run.bat'")
        .expect(1, &["memory limit exceeded"]);
}
