#include "cursus/store/spool.hpp"

#include <fmt/core.h>

#include "cursus/core/refusal.hpp"
#include "cursus/store/store.hpp"
#include "store/temporary.hpp"

namespace cursus::store {

std::shared_ptr<Connection> temporary_database() {
  auto sql = std::make_shared<Connection>("", SQLite::OPEN_READWRITE, std::chrono::milliseconds());
  sql->database().exec("PRAGMA cache_size = -512");
  return sql;
}

void explain_temporary(const SQLite::Exception& error) {
  throw Unavailable(fmt::format(
      "A temporary file cannot be written: {}. Set TMPDIR to a folder that has room.", error.what()));
}

Spool::Spool() : sql_(temporary_database()) {
  sql_->database().exec("PRAGMA journal_mode = OFF; CREATE TABLE texts (text BLOB); BEGIN");
}

Spool::Key Spool::put(const std::string& text) {
  try {
    sql_->run("INSERT INTO texts VALUES (?)", Blob{text});
  } catch (const SQLite::Exception& error) {
    explain_temporary(error);
  }
  return Key{sql_->database().getLastInsertRowid()};
}

std::string Spool::get(Key key) const {
  try {
    Rows rows = sql_->query("SELECT text FROM texts WHERE rowid = ?", key);
    ensure(rows.next(), "a spool has what was put in it");
    return rows.text(0);
  } catch (const SQLite::Exception& error) {
    explain_temporary(error);
  }
}

}  // namespace cursus::store
