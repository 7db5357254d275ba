"""A run on workers is rewound from the user's machine, though they have another home folder."""

from handoff import Session
from tests.stage.repository import bash, shell
from tests.stage.rewinding import moves, set_up, state_of


def test_a_run_on_workers_is_rewound_with_its_files_and_leaves_no_state_behind(fleet, cli, model, folder, home):
    def root():
        return home / "worktrees" / Session.ids()[0]

    set_up(folder)
    seen = []
    model.moves[None], model.usual[None] = moves(seen, root), "Done."
    fleet.hire()
    assert fleet.run().status == 0
    (session,) = Session.ids()
    done = cli("rewind", session, "--before-handoff", 1)
    assert state_of(root()) == seen[0], done

    model.moves[None] = [bash("echo better > code; rm early.log")]
    assert "The work is merged." in fleet.run("-r", session, "--merge").out
    assert "iscarded" not in shell("git log -p main")
    assert cli("sessions", "rm", session).status == 0
    assert not (folder / ".git/handoff").exists() and not shell("git for-each-ref refs/handoff")
