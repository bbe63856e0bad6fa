//! The oracle, and its verdict on a program.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::machine::Machine;
use crate::plan::{Coverage, Plan};
use crate::toolchains::Jvm;
use crate::trial::{Outcome, Pace, Trial};
use crate::{Case, Ending, Failure, Kind, Leak, Result, Run, Stage, Target, Toolchains, Verdict, facts};

/// Judges one program at a time. It owns resident processes, which start when first needed and end with it.
pub struct Oracle {
    pub(crate) toolchains: Arc<Toolchains>,
    pub(crate) machine: Machine,
}

impl Oracle {
    /// Once `cancel` is set, every method returns [`Error::Cancelled`](crate::Error::Cancelled) within a moment.
    pub fn new(toolchains: Arc<Toolchains>, cancel: Arc<AtomicBool>) -> Result<Oracle> {
        Ok(Oracle { toolchains, machine: Machine::new(cancel)? })
    }

    pub fn toolchains(&self) -> &Arc<Toolchains> {
        &self.toolchains
    }

    /// The verdict at a campaign's pace: in resident JVMs, on the basic targets and those that the case draws.
    pub fn judge(&mut self, case: &Case) -> Result<Verdict> {
        self.verdict(case, Coverage::Drawn, Pace::RESIDENT)
    }

    /// The same targets as [`judge`](Oracle::judge), the plain way: a cold javac, and a fresh process for each run.
    pub fn judge_in_fresh_processes(&mut self, case: &Case) -> Result<Verdict> {
        let fresh =
            Pace { resident_compiler: false, resident_optimiser: false, resident_runtime: false, ..Pace::RESIDENT };
        self.verdict(case, Coverage::Drawn, fresh)
    }

    /// The same targets again, with the compilers resident and a fresh process for each run.
    pub fn judge_in_fresh_runtimes(&mut self, case: &Case) -> Result<Verdict> {
        self.verdict(case, Coverage::Drawn, Pace { resident_runtime: false, ..Pace::RESIDENT })
    }

    /// The verdict on every target there is, with a fresh process for each run.
    pub fn check(&mut self, case: &Case) -> Result<Verdict> {
        self.verdict(case, Coverage::Everything, Pace::CAREFUL)
    }

    /// Compiles the program with the newest javac, and interprets it for at most `limit` of CPU time.
    /// Identity hashes differ from call to call.
    pub fn run_reference(&mut self, case: &Case, limit: Duration) -> Result<Run> {
        let reference = self.newest_interpreter(case)?;
        self.trial(case, Pace::RESIDENT)?.rerun(&reference, limit)
    }

    /// Like [`run_reference`](Oracle::run_reference), but in a fresh JVM that gets `flags` in place of `-Xint`.
    /// What the VM itself prints goes to standard error.
    pub fn run_with_flags(&mut self, case: &Case, flags: &[&str], limit: Duration) -> Result<Run> {
        let target = self.newest_interpreter(case)?.with_jvm_flags(&["-Xmixed"]).with_jvm_flags(flags);
        self.trial(case, Pace::CAREFUL)?.rerun(&target, limit)
    }

    /// The newest javac's run, if it does not compile the program.
    pub fn compile(&mut self, case: &Case) -> Result<Option<Run>> {
        let reference = self.newest_interpreter(case)?;
        Ok(self.trial(case, Pace::RESIDENT)?.build(&reference.compiler, None)?.err())
    }

    /// The CPU time that this oracle's processes have used.
    pub fn cpu_time(&self) -> Duration {
        self.machine.cpu.values().sum()
    }

    /// The same by stage, under names such as `jdk-17.0.3/javac`.
    pub fn cpu_breakdown(&self) -> BTreeMap<String, Duration> {
        self.machine.cpu.clone()
    }

    /// What programs have left behind in resident JVMs since the last call.
    pub fn take_leaks(&mut self) -> Vec<Leak> {
        std::mem::take(&mut self.machine.leaks)
    }

    pub(crate) fn trial(&mut self, case: &Case, pace: Pace) -> Result<Trial<'_>> {
        Trial::new(&mut self.machine, &self.toolchains, case, pace)
    }

    fn newest_interpreter(&self, case: &Case) -> Result<Target> {
        let jdk = &self.toolchains.jvms_for(case)?[0].jdk;
        Ok(Target::interpreter(jdk, jdk))
    }

    fn verdict(&mut self, case: &Case, coverage: Coverage, pace: Pace) -> Result<Verdict> {
        let toolchains = Arc::clone(&self.toolchains);
        let jvms = toolchains.jvms_for(case)?;
        let mut hearing = Hearing { trial: self.trial(case, pace)?, failures: Vec::new(), doubt: None };
        let verdict = hearing.hear_all(&toolchains, &jvms, case, coverage)?;
        // A tool that has broken since it was probed would otherwise make every later program inconclusive, silently.
        if let Some((target, reference)) = hearing.trial.unavailable.take() {
            drop(hearing);
            self.require_working(&target, &reference, case.release, pace)?;
        }
        Ok(verdict)
    }
}

/// The evidence on one program so far.
struct Hearing<'a> {
    trial: Trial<'a>,
    failures: Vec<Failure>,
    /// The first reason why a target said nothing.
    doubt: Option<String>,
}

impl Hearing<'_> {
    fn hear_all(&mut self, toolchains: &Toolchains, jvms: &[&Jvm], case: &Case, coverage: Coverage) -> Result<Verdict> {
        let javac = match self.choose_javac(jvms)? {
            Ok(javac) => javac,
            Err(verdict) => return Ok(verdict),
        };
        let mut clean: Option<Target> = None;
        for jvm in jvms {
            let interpreter = Target::interpreter(&javac.jdk, &jvm.jdk);
            if !self.hear(&interpreter, &interpreter)? {
                let run = self.trial.run_reference(&interpreter)?;
                match run.ending {
                    Ending::NoMain if clean.is_none() => return Ok(Verdict::Invalid(run.explain())),
                    // The other JDKs would only take as long to say the same.
                    Ending::TimedOut | Ending::Flooded if clean.is_none() => break,
                    _ => continue,
                }
            }
            // Each JVM is compared with its own interpreter first. JDKs share bugs, so there is no vote among them.
            let reference = &*clean.get_or_insert_with(|| interpreter.clone());
            let plan = Plan { toolchains, jvms, case, coverage, reference };
            for target in plan.compiled_modes(jvm, &interpreter) {
                self.hear(&target, &interpreter)?;
            }
            self.hear(&interpreter, reference)?;
        }
        if let Some(reference) = &clean {
            let plan = Plan { toolchains, jvms, case, coverage, reference };
            let mut targets = plan.other_javacs();
            if toolchains.goes_beyond_jdks() && !case.is_preview() {
                let compiled = self.trial.build(&reference.compiler, None)?.unwrap_or_default();
                targets.extend(plan.other_tools(&facts::classes(&compiled)));
            }
            for target in targets {
                self.hear(&target, reference)?;
            }
        }
        Ok(self.verdict())
    }

    /// The drawn javac; or if that fails, which is evidence too, the first that does not. Without any, the verdict.
    fn choose_javac<'j>(&mut self, jvms: &[&'j Jvm]) -> Result<std::result::Result<&'j Jvm, Verdict>> {
        let pipeline = |jvm: &Jvm| Target::interpreter(&jvm.jdk, &jvms[0].jdk);
        let drawn = self.trial.case.pick("javac", jvms.len());
        let (mut accepting, mut failed) = (None, Vec::new());
        for &jvm in jvms.iter().cycle().skip(drawn).take(jvms.len()) {
            match self.trial.build(&pipeline(jvm).compiler, None)? {
                Ok(_) => {
                    accepting = Some(jvm);
                    break;
                }
                Err(run) => failed.push((Target { tests_compiler: true, ..pipeline(jvm) }, run)),
            }
        }
        let is_refusal = |run: &Run| matches!(run.ending, Ending::Refused(_));
        if let Some((_, run)) = failed.iter().find(|(_, run)| accepting.is_none() && is_refusal(run)) {
            return Ok(Err(Verdict::Invalid(run.stderr.clone())));
        }
        for (target, run) in &failed {
            self.hear(target, &accepting.filter(|_| is_refusal(run)).map_or_else(|| target.clone(), pipeline))?;
        }
        Ok(accepting.ok_or_else(|| self.verdict()))
    }

    /// Examines one target, and tells whether it passes.
    fn hear(&mut self, target: &Target, reference: &Target) -> Result<bool> {
        match self.trial.examine(target, reference)? {
            Outcome::Passes => return Ok(true),
            Outcome::Unknown(reason) => drop(self.doubt.get_or_insert(reason)),
            Outcome::Fails(failure) => {
                let plainest = self.plainest(*failure)?;
                self.record(plainest);
            }
        }
        Ok(false)
    }

    /// Swaps one stage at a time for a plainer one, for as long as the program fails alike. What is left is to blame.
    fn plainest(&mut self, failure: Failure) -> Result<Failure> {
        for plainer in failure.target.plainer(&failure.reference) {
            if let Some(mut found) = self.trial.fails_alike(&failure, &plainer)? {
                found.failing.extend(failure.failing);
                return self.plainest(found);
            }
        }
        Ok(failure)
    }

    fn record(&mut self, mut failure: Failure) {
        // A crash of javac is one finding whether or not another javac served as its reference.
        if failure.actual.stage == Stage::Compiler && failure.kind == Kind::CompilerCrash {
            (failure.reference, failure.expected) = (failure.target.clone(), None);
        }
        let family =
            |failure: &Failure| (failure.tool.clone(), failure.target.runtime.step().mode().replace("-aot", "-jit"));
        match self
            .failures
            .iter_mut()
            .find(|known| family(known) == family(&failure) && known.actual.is_alike(&failure.actual))
        {
            Some(known) => {
                let new: Vec<String> =
                    failure.failing.into_iter().filter(|name| !known.failing.contains(name)).collect();
                known.failing.extend(new);
            }
            None => self.failures.push(failure),
        }
    }

    fn verdict(&mut self) -> Verdict {
        match self.doubt.take() {
            _ if !self.failures.is_empty() => Verdict::Failures(std::mem::take(&mut self.failures)),
            Some(reason) => Verdict::Inconclusive(reason),
            None => Verdict::Agree,
        }
    }
}
