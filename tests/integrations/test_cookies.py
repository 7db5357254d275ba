from handoff.integrations.cookies import Cookies


def test_a_login_that_is_renewed_with_every_reply_stays_its_own_users():
    cookies = Cookies()
    first = {name: cookies.logins(f"sid={name}0") for name in ("alice", "bob")}
    for turn in range(3):
        for name, logins in first.items():
            cookies.note(f"sid={name}{turn}", [f"sid={name}{turn + 1}; Path=/; HttpOnly", f"visit={turn}"])
            assert cookies.logins(f"visit={turn}; sid={name}{turn + 1}") == logins
    assert first["alice"] != first["bob"]


def test_a_value_that_two_users_are_given_stands_for_neither():
    cookies = Cookies()
    for name in ("alice", "bob"):
        cookies.note(f"sid={name}", ["sid=expired"])
    assert cookies.logins("sid=expired") not in (cookies.logins("sid=alice"), cookies.logins("sid=bob"))
