"""What is taken for a secret, and what isn't."""

import pytest

from handoff.withholding.masking import Mask
from handoff.withholding.secrets import secrets_in

# Put together here, so that no scanner takes this file for a leak.
GITHUB = "ghp" + "_" + "a1B2" * 9
AWS = "AKIA" + "Q7" * 8
JWT = "eyJhbGciOiJIUzI1NiJ9" + ".eyJzdWIiOiIxIn0." + "c2lnbmF0dXJl"
ANTHROPIC = "sk-ant" + "-api03-" + "x9" * 12
KEY_LINE = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASC"


@pytest.mark.parametrize(
    ("path", "text", "secret"),
    [
        (".env", "\ufeffDB_PASSWORD=swordfish\r\nPORT=3000\r\n", "swordfish"),
        (".env", '     1\texport Db_Password = "two words" # old', "two words"),
        ("api/.ENV.production", "MAILER=Zq7plover4471", "Zq7plover4471"),
        (".env", "DATABASE_URL=postgres://app:p@ss:w0rd@db.internal:5432/app", "p@ss:w0rd"),
        (".env", "# OLD_TOKEN=marigold", "marigold"),
        (".env", "MYSQL_DSN=app:w!ld@ca7@tcp(db:3306)/app", "w!ld@ca7"),
        (".env", "BASIC_AUTH=admin:hunter2", "hunter2"),
        (".env", "NEO4J_AUTH=neo4j/Zq7plover4471", "Zq7plover4471"),
        (".env", "ALERT_URL=https://chat.example/hooks/Zq7plover4471", "Zq7plover4471"),
        ("", "DB_PASSWORD=Zq7plover4471^M$", "Zq7plover4471"),
        ("secrets/db_password.txt", "marigold\n", "marigold"),
        (".pgpass", "db.internal:5432:app:app:marigold\n", "marigold"),
        (".netrc", "machine a.example\nlogin app\npassword marigold\n", "marigold"),
        ("compose.yaml", "environment:\n  - MYSQL_ROOT_PASSWORD=marigold", "marigold"),
        ("config/database.yml", "production:\n  password: marigold\n", "marigold"),
        ("", '{"clientSecret": "Zq7-plover"}', "Zq7-plover"),
        ("", "connect(user='app', password='marigold')", "marigold"),
        ("config.py", 'DB_PASSWORD: str = "Zq7plover"', "Zq7plover"),
        ("config.py", 'os.environ.get("DB_PASSWORD", "Zq7plover")', "Zq7plover"),
        ("deploy.yaml", "   1\t- name: DB_PASSWORD\n   2\t  value: Zq7plover", "Zq7plover"),
        ("settings.xml", "<password>marigold</password>", "marigold"),
        ("Dockerfile", "ENV DB_PASSWORD Zq7plover", "Zq7plover"),
        ("init.sql", "CREATE USER app WITH PASSWORD 'marigold';", "marigold"),
        ("", "./.env:3:MAILER=Zq7plover4471", "Zq7plover4471"),
        ("", "echo MAILER=Zq7plover4471 >> .env", "Zq7plover4471"),
        ("", "- `DB_PASSWORD`: `Zq7plover`", "Zq7plover"),
        ("", "mysql -uroot -pmarigold app", "marigold"),
        ("", "curl -u bob:marigold https://a.example", "marigold"),
        ("", "PGPASSWORD=marigold psql -U app", "marigold"),
        ("", "mysql --password Zq7plover -u app", "Zq7plover"),
        ("", "The password is Zq7plover.", "Zq7plover"),
        ("", "curl https://a.example/?page=2&api_key=Zq7plover&x=1", "Zq7plover"),
        ("", f"-----BEGIN PRIVATE KEY-----\n{KEY_LINE}\n-----END PRIVATE KEY-----", KEY_LINE),
        *(("", f"use {token} for it", token) for token in (GITHUB, AWS, JWT, ANTHROPIC)),
    ],
)
def test_a_secret_is_found(path, text, secret):
    assert secret in secrets_in(text, path)


@pytest.mark.parametrize(
    ("path", "text"),
    [
        (".env", "PORT=3000\nNODE_ENV=production\nDEBUG=true\nHOST=db.internal.example\nPOSTGRES_PASSWORD=postgres"),
        (".env", "CACHE=localhost:6379\nIMAGE=node:22-slim\nDOCS=https://docs2026a.example/guide/introduction"),
        (".env.example", "API_KEY=your-key-here\nDB_PASSWORD=\nMAILER=smtp2go-relay"),
        ("compose.yaml", "password: ${DB_PASSWORD}\nsecret: '{{ vault_secret }}'"),
        ("auth.py", "password = read_password()\ntoken: str = request.token\napi_key = os.environ['API_KEY']"),
        ("auth.ts", "const secret = process.env.JWT_SECRET2;\nconst label = { password: string };"),
        ("", "--- PASS: TestLogin_Retries401 (0.01s)\nexport API_KEY=sk-ant-... GH_TOKEN=github_pat_xxxx"),
        (".env", "DB_NAME=orders_v2\nS3_BUCKET=shop-assets-2026\nAWS_REGION=eu-west-1\nMODEL=gpt-4o-mini"),
        ("auth.js", "const password = sha256Hash;\naccess_token = oauth2_token"),
        ("auth.go", 'out := "password=" + password + "x"'),
        ("", "max_tokens=100000, token=None, PWD=/home/app2\nThe password is required."),
        ("", "commit 3f2a9c1e77b04d5e8a6b1c2d3e4f5a6b7c8d9e0f at https://git.example:8443/a@b"),
    ],
)
def test_ordinary_text_has_none(path, text):
    assert secrets_in(text, path) == set()


def test_what_a_clip_has_left_of_a_secret_is_masked_too():
    assert Mask(["Zq7plover4471"], (), "#").text("from: KEY=Zq7plov… and plov…") == "from: KEY=#… and plov…"
