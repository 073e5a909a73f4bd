//! The claim files, the census of the essays' sentences, and the index of a run.
