#include "cursus/store/census.hpp"

#include "store/connection.hpp"

namespace cursus::store {
namespace {

std::int64_t one_number(const Reader& reader, const char* sql) {
  Rows row = reader.connection().query(sql);
  row.next();
  return row.number<std::int64_t>(0);
}

}  // namespace

std::int64_t count_campaigns(const Reader& reader) {
  return one_number(reader, "SELECT count(*) FROM campaigns");
}

std::int64_t database_bytes(const Reader& reader) {
  return one_number(reader, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
}

std::map<std::string, std::int64_t> count_mail(const Reader& reader) {
  std::map<std::string, std::int64_t> counts{{"waiting", 0}, {"retrying", 0}, {"failed", 0}, {"bounced", 0}};
  Rows rows = reader.connection().query(
      "SELECT iif(state = 'waiting' AND attempts > 0, 'retrying', state) AS kind, count(*) FROM outbox "
      "WHERE state IN ('waiting', 'failed', 'bounced') AND hook IS NULL GROUP BY kind");
  while (rows.next()) counts[rows.text(0)] = rows.number<std::int64_t>(1);
  return counts;
}

}  // namespace cursus::store
