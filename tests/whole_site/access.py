"""Who may use each URL. A new URL must be entered here."""

STUDENTS = {"student", "classmate"}
GROUP_TEACHERS = {"teacher", "co-teacher"}
TEACHERS = {*GROUP_TEACHERS, "other teacher", "administrator"}
LOGGED_IN = STUDENTS | TEACHERS

_RULES = [
    (
        {"visitor", *LOGGED_IN},
        """lessons:start lessons:session lessons:preferences lessons:preferences-preset
        lessons:preferences-language lessons:preferences-reset lessons:preferences-keep lessons:preferences-css
        accounts:login accounts:logout groups:code groups:join privacy:page operations:health lti:jwks lti:register""",
    ),
    (LOGGED_IN, "lessons:image accounts:welcome accounts:account groups:list assignments:due privacy:download"),
    # The lesson is private: its author has it, and so do the students who were assigned it.
    (
        {*STUDENTS, "teacher"},
        """lessons:lesson lessons:draft lessons:check lessons:run lessons:result lessons:hint lessons:solution
        lessons:history lessons:next lessons:worksheet lessons:copy""",
    ),
    ({"student"}, "lessons:run-result"),
    (STUDENTS, "assignments:result"),
    (TEACHERS, "groups:create assignments:new lessons:author-courses lessons:author-start lessons:author-import"),
    (
        {"teacher"},
        """lessons:author-course lessons:author-copy lessons:author-settings lessons:author-add-author
        lessons:author-remove-author lessons:author-delete lessons:author-files lessons:author-remove-file
        lessons:author-export lessons:author-import-into lessons:author-editor lessons:author-save
        lessons:author-insert lessons:author-paste lessons:author-image lessons:author-arrange lessons:author-proof
        lessons:author-publish lessons:author-revisions lessons:author-revision lessons:author-regrade""",
    ),
    (
        GROUP_TEACHERS,
        """lessons:handbook lessons:solutions groups:settings groups:archive groups:add-teacher groups:remove-teacher
        groups:students groups:log-out groups:member groups:remove groups:take-back groups:slips groups:reissue
        groups:projector groups:close rosters:import rosters:confirm assignments:show assignments:roles
        assignments:release assignments:close assignments:allowances assignments:try
        assignments:delete assignments:list assignments:copy
        marking:live marking:queue marking:student marking:question marking:wrong-answers marking:withdraw
        marking:override marking:accept gradebook:show gradebook:scale gradebook:export
        lti:choose lti:link lti:retry lti:members""",
    ),
    (
        {*GROUP_TEACHERS, "administrator"},
        "groups:reset groups:slip groups:rename privacy:erase-account privacy:erase-group",
    ),
    (
        {"administrator"},
        """accounts:teachers accounts:invite accounts:withdraw-invitations accounts:role accounts:log groups:accounts
        privacy:pages privacy:edit lti:platforms lti:invite lti:new lti:edit lti:remove""",
    ),
    # These take a secret from a slip, a link or a platform, which nobody here has.
    (set(), "accounts:slip accounts:invitation lti:login lti:launch"),
]
ACCESS = {name: people for people, names in _RULES for name in names.split()}
