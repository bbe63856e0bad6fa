//! What the culprit search switches off, one at a time, in each tool.

/// Flags that each switch off one optimisation.
pub(crate) const C1_SWITCHES: &[&str] = &[
    "-XX:-Inline",
    "-XX:-RangeCheckElimination",
    "-XX:-UseLoopInvariantCodeMotion",
    "-XX:-UseOnStackReplacement",
    "-XX:-UseInlineCaches",
    "-XX:-InlineNatives",
];
pub(crate) const C2_SWITCHES: &[&str] = &[
    "-XX:-Inline",
    "-XX:-IncrementalInline",
    "-XX:-DoEscapeAnalysis",
    "-XX:-EliminateAllocations",
    "-XX:-ReduceAllocationMerges",
    "-XX:-EliminateLocks",
    "-XX:-EliminateAutoBox",
    "-XX:-OptimizePtrCompare",
    "-XX:-OptimizeStringConcat",
    "-XX:-UseTypeProfile",
    "-XX:-UseTypeSpeculation",
    "-XX:-UseBimorphicInlining",
    "-XX:-SplitIfBlocks",
    "-XX:-UseLoopPredicate",
    "-XX:-RangeCheckElimination",
    "-XX:-LoopUnswitching",
    "-XX:-PartialPeelLoop",
    "-XX:LoopUnrollLimit=0",
    "-XX:-UseSuperWord",
    "-XX:-ReduceFieldZeroing",
    "-XX:-MergeStores",
    "-XX:-UseOnStackReplacement",
    "-XX:-InlineNatives",
];
pub(crate) const GRAAL_SWITCHES: &[&str] = &["-XX:-UseOnStackReplacement", "-XX:-UseJVMCICompiler"];
/// For a program with value classes, under either compiler.
pub(crate) const VALUE_SWITCHES: &[&str] = &[
    "-XX:-UseArrayFlattening",
    "-XX:-UseFieldFlattening",
    "-XX:-ValueTypePassFieldsAsArgs",
    "-XX:-ValueTypeReturnedAsFields",
    "-XX:-UseACmpProfile",
    "-XX:-UseAcmpFastPath",
    "-XX:-UseArrayLoadStoreProfile",
];
/// Each switches off a large part of C2, and is worth trying on a program that is not reduced yet.
pub(crate) const BROAD_C2_SWITCHES: [&str; 2] = ["-XX:-DoEscapeAnalysis", "-XX:-Inline"];
/// R8 turns no enum into numbers that it has to keep.
const KEEP_ENUMS: &str = "-keep enum * { *; }";
pub(crate) const R8_SWITCHES: [&str; 5] =
    ["-dontoptimize", "-dontshrink", "-dontobfuscate", "-allowaccessmodification", KEEP_ENUMS];
pub(crate) const BROAD_R8_SWITCHES: [&str; 2] = ["-dontoptimize", KEEP_ENUMS];
pub(crate) const ART_SWITCHES: [&str; 2] = ["--inline-max-code-units=0", "--debuggable"];
pub(crate) const DEX2OAT_FILTERS: [&str; 2] = ["--compiler-filter=space", "--compiler-filter=verify"];

/// The passes of Android 10's compiler, in order. dex2oat has no switch for one, but takes a list of those to run.
pub(crate) const ART_PASSES: [&str; 28] = [
    "constant_folding",
    "instruction_simplifier",
    "dead_code_elimination",
    "inliner",
    "constant_folding",
    "instruction_simplifier",
    "dead_code_elimination",
    "side_effects",
    "GVN",
    "select_generator",
    "constant_folding",
    "instruction_simplifier",
    "dead_code_elimination",
    "side_effects",
    "licm",
    "induction_var_analysis",
    "BCE",
    "loop_optimization",
    "constant_folding",
    "instruction_simplifier",
    "side_effects",
    "load_store_analysis",
    "load_store_elimination",
    "cha_guard_optimization",
    "dead_code_elimination",
    "code_sinking",
    "instruction_simplifier",
    "constructor_fence_redundancy_elimination",
];
/// Those that change the code, and that nothing later depends on.
pub(crate) const OPTIONAL_ART_PASSES: [&str; 8] = [
    "constant_folding",
    "GVN",
    "select_generator",
    "licm",
    "BCE",
    "loop_optimization",
    "load_store_elimination",
    "code_sinking",
];
pub(crate) const BROAD_ART_PASSES: [&str; 2] = ["loop_optimization", "load_store_elimination"];
/// dex2oat inlines some calls that the JIT leaves, and may then need to be held back to show the JIT's failure.
pub(crate) const ART_INLINING: [Option<&str>; 2] = [None, Some("--inline-max-code-units=6")];
