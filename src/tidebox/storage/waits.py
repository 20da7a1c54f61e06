"""How long anything waits for the database, and what is said when it has waited in vain."""

# For a lock that another connection holds.
BUSY_SECONDS = 5
# For a whole transaction of a server, its turn included, and for any one answer of PostgreSQL.
ANSWER_SECONDS = BUSY_SECONDS + 1
# For one answer during a migration or a restore, which may rewrite a whole table.
SLOW_ANSWER_SECONDS = 60
# For another process to finish migrating.
MIGRATION_SECONDS = 600
# A process that stalls inside a transaction must not hold up the others for longer than this.
STALL_SECONDS = 2

NO_ANSWER = "it did not answer in time"
IN_USE = "a server or another program is using them. Stop it first"
RESTORING = "a restore is under way. Try again when it has finished"
