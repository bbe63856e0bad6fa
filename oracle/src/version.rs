//! Ordering the releases of a tool by their names.

/// A key that sorts names such as `8u112`, `17.0.3` or `35.0.1` from old to new. A build of the tip comes last.
pub fn version_order(version: &str) -> Vec<u32> {
    if ["main", "latest"].contains(&version) {
        return vec![u32::MAX];
    }
    version.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn versions_sort_by_their_numbers_and_the_tip_comes_last() {
        assert!(
            ["8u112", "9.0.0", "17.0.3", "17.0.15", "28-ea", "main"]
                .is_sorted_by_key(|name| super::version_order(name))
        );
    }
}
