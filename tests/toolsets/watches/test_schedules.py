"""Scheduled reports, to a real SMTP server and a webhook on loopback."""

import base64
import io
import zipfile
from datetime import UTC, datetime
from itertools import islice

import anyio
import pytest

from fiware_mcp.toolsets.watches import outbox, schedules
from fiware_mcp.toolsets.watches.schedules import Calendar
from tests.support import hint
from tests.toolsets.watches.support import FULL, NOTIFYING, down, mail_server

pytestmark = pytest.mark.anyio

DAY, WEEK = 86_400, 7 * 86_400
# The street's clock starts on a Monday at 14:00 in Madrid.
WEEKLY = {
    "name": "weekly",
    "cron": "0 14 * * MON",
    "timezone": "Europe/Madrid",
    "notify": "ops",
    "title": "Bins & <skips>",
    "sections": [
        {"heading": "Now", "sql": "SELECT count(*) AS bins, max(level) AS fullest FROM Bin"},
        {"heading": "Each bin", "sql": "SELECT id, level FROM Bin"},
    ],
}


def kinds(hook):
    return [event["kind"] for event in hook.events()]


async def test_a_mail_has_the_report_attached_and_its_key_figures(street, tmp_path):
    with mail_server() as mailbox:
        async with street.stepped(config=street.channel(tmp_path, mailbox.url + "&format=text")) as server:
            created = await server.data("schedule_report", **WEEKLY)
            assert created["next_runs"][0] == "2026-06-22T14:00:00+02:00"
            assert await street.after(WEEK - 1, server) == []
            street.add(4, 0.97)
            assert await street.after(1, server) == [("report", None)]
            [listed] = await server.data("list_watches")
            assert (listed["state"], listed["next_run"]) == ("running", "2026-06-29T12:00:00Z")
            assert await server.data("delete_watch", name="weekly") == {"name": "weekly", "deleted_events": 1}
            await street.after(WEEK, server)
    [mail] = mailbox
    assert mail["Subject"] == "Bins & <skips>"
    assert mail.get_body(["plain"]).get_content().splitlines() == [
        "Bins & <skips>",
        "Data read on 22 June 2026 at 14:00 CEST.",
        "Now – Bins: 4; Fullest: 0.97",
        "Each bin – 4 rows",
        "The report is attached as weekly-2026-06-22.html.",
    ]
    [file] = mail.iter_attachments()
    assert (file.get_filename(), file.get_content_type()) == ("weekly-2026-06-22.html", "text/html")
    assert b"Bin:4" in file.get_payload(decode=True)


async def test_a_caveat_stands_beside_the_figures_in_the_message(street, hook):
    street.set(1, "unknown")
    async with street.stepped(config=hook.config) as server:
        await server.data("schedule_report", **WEEKLY)
        await street.after(WEEK, server)
    figures, note = hook.taken[0]["message"].splitlines()[2:4]
    assert (figures, note[:5], "level" in note.lower()) == ("Now – Bins: 3; Fullest: 0.95", "Note:", True)


async def test_replicas_send_one_report_and_make_up_one_after_downtime(street, hook, any_database):
    async with street.stepped(config=hook.config) as one, street.stepped(config=hook.config) as other:
        await one.data("schedule_report", **WEEKLY, format="xlsx")
        for seconds, sent in ((WEEK, 1), (30, 1), (3 * WEEK + DAY, 2), (30, 2), (-3 * DAY, 2), (3 * DAY, 2)):
            street.wait(seconds)
            async with anyio.create_task_group() as tasks:
                tasks.start_soon(one.step)
                tasks.start_soon(other.step)
            assert kinds(hook) == ["report"] * sent
    assert "late" not in hook.taken[0]["message"]
    assert "late: it was due on 13 July 2026 at 14:00 CEST" in hook.taken[1]["message"]
    [file] = hook.taken[1]["attachments"]
    assert "xl/workbook.xml" in zipfile.ZipFile(io.BytesIO(base64.b64decode(file["base64"]))).namelist()


@pytest.mark.parametrize(
    ("now", "expected"),
    [
        ("2026-03-28T12:00Z", ["2026-03-29T03:00:00+02:00", "2026-03-30T02:30:00+02:00"]),
        ("2026-10-24T12:00Z", ["2026-10-25T02:30:00+02:00", "2026-10-26T02:30:00+01:00"]),
        ("2026-10-25T01:10Z", ["2026-10-26T02:30:00+01:00", "2026-10-27T02:30:00+01:00"]),
    ],
    ids=["skipped hour", "repeated hour", "within its second pass"],
)
def test_a_schedule_follows_the_clocks_changes(now, expected):
    calendar = Calendar.of({"cron": "30 2 * * *", "timezone": "Europe/Berlin"})
    coming = list(islice(calendar.after(datetime.fromisoformat(now).timestamp()), 2))
    assert [each.isoformat() for each in coming] == expected


async def test_a_report_in_the_skipped_hour_is_on_time(street, hook):
    street.now = datetime(2026, 3, 28, 12, tzinfo=UTC)
    async with street.stepped(config=hook.config) as server:
        await server.data("schedule_report", **WEEKLY | {"cron": "30 2 * * *"})
        assert await street.after(13 * 3_600, server) == [("report", None)]
    assert "late" not in hook.taken[0]["message"]


async def test_a_failure_is_reported_for_each_time_and_the_report_follows(street, hook):
    async with street.stepped(config=hook.config) as server:
        await server.data("schedule_report", **WEEKLY)
        street.fault = down
        for seconds, sent in ((WEEK, 1), (60, 1), (DAY, 1), (WEEK, 2)):
            await street.after(seconds, server)
            assert kinds(hook) == ["failed"] * sent
        assert "due on 22 June 2026 at 14:00 CEST could not be made" in hook.taken[0]["message"]
        assert "Section 1 (Now)" in hint(await server.call("list_watches"), "watch_failing")["message"]
        street.fault = None
        await server.data("schedule_report", **WEEKLY | {"title": "Mended"}, replace=True)
        await street.after(3_600, server)
        assert (kinds(hook)[2:], hook.taken[2]["title"]) == (["report"], "Mended")
        assert (await server.listed("weekly"))["state"] == "running"


async def test_a_passing_failure_only_delays_the_report(street, hook, monkeypatch):
    build, tries = schedules.build, []

    async def mending(*arguments):
        street.fault = None if tries else down
        tries.append(arguments)
        return await build(*arguments)

    async with street.stepped(config=hook.config) as server:
        await server.data("schedule_report", **WEEKLY)
        monkeypatch.setattr(schedules, "build", mending)
        await street.after(WEEK, server)
    assert (kinds(hook), len(tries)) == (["report"], 2)


async def test_a_file_that_the_mail_server_refuses_is_owned_up_to_and_holds_up_no_alarm(street, tmp_path):
    with mail_server(data_size_limit=3_000) as mailbox:
        config = street.channel(tmp_path, mailbox.url + "&format=text", "throttle = 1")
        async with street.stepped(config=config) as server:
            await server.data("schedule_report", **WEEKLY)
            await server.data("create_watch", **NOTIFYING)
            await street.after(WEEK, server)
            street.set(1, 1)
            for _ in range(4):
                await street.after(30, server)
    assert [mail["Subject"] for mail in mailbox] == ["weekly: report", "full: 1 entered"]
    assert "did not take the file weekly-2026-06-22.html" in mailbox[0].get_content()


async def test_a_channel_that_was_down_gets_the_newest_reports(street, hook, monkeypatch):
    monkeypatch.setattr(outbox, "MAX_UNSENT_REPORTS", 2)
    async with street.stepped(config=hook.config) as server:
        await server.data("schedule_report", **WEEKLY)
        for hook.status, seconds in [(503, WEEK)] * 3 + [(200, 60)] * 3:
            await street.after(seconds, server)
    files = [body["attachments"][0]["filename"] for body in hook.taken]
    assert files == ["weekly-2026-06-29.html", "weekly-2026-07-06.html"]


async def test_a_bad_schedule_is_refused_and_not_stored(street, hook, monkeypatch):
    monkeypatch.setenv("CHAT_URL", "slack://T1JJ3T3L2/A1BRTD4JD/TIiajkdnlazkcOXrIdevi7FQ")
    hook.config.write_text(hook.config.read_text() + '\n[channels.chat]\nurl_env = "CHAT_URL"')
    async with street.stepped(config=hook.config) as server:
        await server.data("create_watch", **FULL)
        for arguments, said in (
            ({"cron": "@weekly"}, "five fields"),
            ({"cron": "* * * * * *"}, "five fields"),
            ({"cron": "0 25 * * *"}, "Bad hour"),
            ({"cron": "0 7 30 2 *"}, "Bad day-of-month"),
            ({"timezone": "Madrid"}, "not an IANA name"),
            ({"notify": "nobody"}, "notify names a channel"),
            ({"notify": "chat"}, "takes no attachment"),
            ({"sections": [{"sql": "SELECT nothing FROM Bin"}]}, "Section 1"),
            ({"name": "full", "replace": True}, "is your watch"),
        ):
            assert said in (await server.call("schedule_report", **WEEKLY | arguments))["error"]["message"]
        assert [each["name"] for each in await server.data("list_watches")] == ["full"]
        await server.data("schedule_report", **WEEKLY)
        assert "cannot be muted" in (await server.call("mute_watch", name="weekly", until="1h"))["error"]["message"]
