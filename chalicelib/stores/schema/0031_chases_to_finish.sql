-- For the sweep, to find the entries of ended chases that await their last count.
CREATE INDEX unfinished ON contest_entries (count_at, ends_at);
