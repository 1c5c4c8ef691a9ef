-- Whole things that people have made, such as a study, each as JSON. A removed one is `null`.
CREATE TABLE documents (
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    changed INTEGER NOT NULL,
    PRIMARY KEY (kind, key)
) STRICT;
