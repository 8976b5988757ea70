from hitoribook.book.spec.yaml_file import read_yaml
from support.puzzles import ROOT


def test_our_own_files_read_the_same_with_the_quick_parser(tmp_path):
    paths = [*ROOT.glob("config/**/*.yaml"), *ROOT.glob("templates/**/*.yaml")]
    assert paths
    for path in paths:
        (copy := tmp_path / "copy.yaml").write_bytes(path.read_bytes())
        ours, users = read_yaml(path), read_yaml(copy)
        assert (ours.values, ours.lines) == (users.values, users.lines), path
