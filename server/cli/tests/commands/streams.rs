use super::*;

/// A terminal: it gives a line at each read, and notes how much had been answered by then.
struct Typist<'a> {
    lines: VecDeque<String>,
    screen: &'a RefCell<Vec<u8>>,
    answers_seen: Vec<usize>,
}

impl Read for Typist<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.answers_seen.push(self.screen.borrow().iter().filter(|&&byte| byte == b'\n').count());
        self.lines.pop_front().unwrap_or_default().as_bytes().read(buffer)
    }
}

/// Output that goes to a closure.
struct Sink<F>(F);

impl<F: FnMut(&[u8]) -> io::Result<usize>> Write for Sink<F> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn each_typed_puzzle_is_answered_before_the_next_is_read() {
    let screen = RefCell::default();
    let lines = vec![format!("{FUTOSHIKI}\n"); 3].into();
    let mut typist = Typist { lines, screen: &screen, answers_seen: Vec::new() };
    let sink = Sink(|bytes: &[u8]| screen.borrow_mut().write(bytes));
    run_on("solve", &mut typist, &mut io::BufWriter::new(sink));
    assert_eq!(typist.answers_seen, [0, 1, 2, 3]);
}

#[test]
fn a_closed_pipe_ends_the_work_quietly_but_a_full_disk_is_an_error() {
    let endless = format!("generate sudoku --count {}", u64::MAX);
    let fail_with = |kind: io::ErrorKind| {
        run_on(&endless, &mut io::empty(), &mut Sink(|_: &[u8]| Err(kind.into())))
    };
    assert_eq!(fail_with(io::ErrorKind::BrokenPipe), (ExitCode::SUCCESS, String::new()));
    let (status, messages) = fail_with(io::ErrorKind::StorageFull);
    assert_eq!(status, ExitCode::FAILURE);
    assert!(messages.contains("cannot write the output"), "{messages}");
}
