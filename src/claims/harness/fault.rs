//! The ways in which a test can be out of step with its claim file.

use std::path::PathBuf;

use crate::files::{Claim, ClaimFile, FileError, Kind, TestName};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{0} has no claim: name it <essay>::<kind>::<name>")]
    Misnamed(String),
    #[error("{0} has no claim: add claims/{essay}.yaml", essay = .0.essay)]
    NoClaimFile(TestName),
    #[error("{0} has no claim: add `name: {name}` to claims/{essay}.yaml", name = .0.name, essay = .0.essay)]
    NoClaim(TestName),
    #[error("{test} is a {}, but {place} has `kind: {filed}`; change one", test.kind)]
    FiledAs { test: TestName, place: String, filed: Kind },
    #[error("{test} calls `{called}`; call `{}`, or move the test", test.kind)]
    Calls { test: TestName, called: Kind },
    #[error("{0} calls the harness twice; make one call, or two claims")]
    CallsTwice(TestName),
    #[error(
        "{place}: there is no test {test}; write `fn {}` in tests/claims/{}/{}.rs, and see that its modules are declared",
        test.name, test.essay, test.kind
    )]
    NoTest { place: String, test: TestName },
    #[error("{place}: {former} is in use; take it out of `formerly`")]
    FormerNameInUse { place: String, former: TestName },
    #[error("{} has no test; delete or rename it", .0.display())]
    StraySnapshot(PathBuf),
}

/// The entry of the claim file that a test answers to.
pub(super) fn claim_of<'a>(test: &TestName, file: &'a ClaimFile) -> Result<&'a Claim, Fault> {
    let claim = file.claim(&test.name).ok_or_else(|| Fault::NoClaim(test.clone()))?;
    if claim.kind != test.kind {
        let (test, place) = (test.clone(), file.place(claim));
        return Err(Fault::FiledAs { test, place, filed: claim.kind });
    }
    Ok(claim)
}
