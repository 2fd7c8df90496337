"""date_trunc and time_bucket on the wall clock of the statement's zone, with the periods of a `_summary` table.

DuckDB's own time_bucket cuts in UTC, and its date_trunc merges the two hours that share a name when clocks go back.
"""

# `wall` is the period's start on the wall clock. The hour that repeats is two periods, and a longer period just lasts
# longer: it starts at the earlier of two equal times, where a cast takes the later.
# `usual` is DuckDB's own answer, which stands for whatever is no instant. Typed overloads would fail on an alias.
MACROS = """
    CREATE MACRO period_start(t, wall, is_short) AS CASE
        WHEN is_short THEN t - (t::TIMESTAMP - wall)
        WHEN (wall::TIMESTAMPTZ - INTERVAL 1 HOUR)::TIMESTAMP = wall THEN wall::TIMESTAMPTZ - INTERVAL 1 HOUR
        ELSE wall::TIMESTAMPTZ END;
    CREATE MACRO on_the_clock(t, usual, wall, is_short) AS CASE WHEN typeof(t) = 'TIMESTAMP WITH TIME ZONE'
        THEN cast_to_type(period_start(t::TIMESTAMPTZ, wall, is_short), usual) ELSE usual END;
    CREATE MACRO date_trunc(part, t) AS on_the_clock(
        t, system.date_trunc(part, t), system.date_trunc(part, t::TIMESTAMP),
        hour(system.date_trunc(part, TIMESTAMP '2000-01-01 01:00')) = 1);
    CREATE MACRO datetrunc(part, t) AS date_trunc(part, t);
    CREATE MACRO time_bucket(width, t) AS on_the_clock(
        t, system.time_bucket(width, t), system.time_bucket(width, t::TIMESTAMP), width <= INTERVAL 1 HOUR
    ), (width, t, shift) AS CASE WHEN typeof(shift) = 'VARCHAR' THEN system.time_bucket(width, t, shift)
        ELSE on_the_clock(
            t, system.time_bucket(width, t, shift),
            CASE WHEN typeof(shift) = 'INTERVAL' THEN system.time_bucket(width, t::TIMESTAMP, shift::INTERVAL)
                ELSE system.time_bucket(width, t::TIMESTAMP, shift::TIMESTAMP) END,
            width <= INTERVAL 1 HOUR) END;
"""
