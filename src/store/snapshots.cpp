// A snapshot is compressed against its parent's, so it takes about the room of what changed.

#include "store/snapshots.hpp"

#include "cursus/core/refusal.hpp"
#include "cursus/store/transaction.hpp"

namespace cursus::store {
namespace {

/// Then one stands alone, so that reading a snapshot costs no more in an old campaign than in a young one.
constexpr int longest_chain = 24;

struct Restored {
  std::string state;
  int frames = 0;
};

Restored restored(Connection& sql, EntryId entry) {
  Rows rows = sql.query(
      "WITH RECURSIVE chain (entry) AS ("
      "  SELECT ? UNION ALL SELECT base FROM chain JOIN snapshots USING (entry) WHERE base < entry) "
      "SELECT state FROM snapshots WHERE entry IN chain ORDER BY entry",
      entry);
  Restored found;
  for (; rows.next(); ++found.frames) found.state = rows.decompressed(0, found.state);
  ensure(found.frames > 0, "every journal entry has a snapshot");
  return found;
}

}  // namespace

std::string snapshot_of(Connection& sql, EntryId entry) { return restored(sql, entry).state; }

std::string Reader::snapshot(EntryId entry) const { return snapshot_of(connection(), entry); }

void add_snapshot(Connection& sql, EntryId entry, std::string_view state) {
  std::optional<EntryId> parent;
  if (Rows row = sql.query(
          "SELECT entry FROM journal JOIN snapshots ON entry = parent WHERE id = ? AND parent < id", entry);
      row.next())
    parent = row.number<EntryId>(0);
  Restored base = parent ? restored(sql, *parent) : Restored{};
  if (base.frames >= longest_chain) base = {};
  sql.run("INSERT INTO snapshots (entry, base, state) VALUES (?, ?, ?)", entry,
          base.frames > 0 ? parent : std::nullopt, Blob{sql.compression().compressed(state, base.state)});
}

}  // namespace cursus::store
