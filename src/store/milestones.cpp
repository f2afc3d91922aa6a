#include <algorithm>

#include "cursus/store/transaction.hpp"
#include "store/connection.hpp"

namespace cursus::store {

std::vector<Milestone> Reader::milestones(EntryId last, std::optional<int> latest) const {
  // With the line as the outer loop and nothing to sort, SQLite walks back only as far as the limit.
  Rows rows = connection().query(
      "WITH RECURSIVE line (id, parent, turn, state_hash, hash) AS ("
      "  SELECT id, parent, turn, state_hash, hash FROM journal WHERE id = ?"
      "  UNION ALL"
      "  SELECT j.id, j.parent, j.turn, j.state_hash, j.hash FROM line JOIN journal j ON j.id = line.parent) "
      "SELECT line.id, line.state_hash, t.id, iif(t.closed_by = line.id, t.name, ''), line.hash "
      "FROM line CROSS JOIN turns t ON t.id = line.turn "
      "WHERE line.parent IS NULL OR t.closed_by = line.id LIMIT ?",
      last, latest.value_or(-1));
  std::vector<Milestone> found;
  while (rows.next())
    found.push_back(
        {rows.number<EntryId>(0), rows.text(1), rows.number<TurnId>(2), rows.text(3), rows.text(4)});
  std::ranges::sort(found, {}, &Milestone::entry);
  return found;
}

}  // namespace cursus::store
