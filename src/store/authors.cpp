#include "cursus/store/authors.hpp"

#include "store/connection.hpp"

namespace cursus::store {

Authors authors_of(const Reader& reader, const Work& work) {
  Authors authors;
  for (Rows rows = reader.connection().query(
           "SELECT sentence, generation, partner FROM authors WHERE campaign = ? AND seat = ? AND work = ?",
           work.campaign, work.seat, work.name);
       rows.next();)
    authors[rows.text(0)] = {rows.number(1), rows.number(2)};
  return authors;
}

void set_authors(Writer& writer, const Work& work, const Authors& authors) {
  writer.connection().run("DELETE FROM authors WHERE campaign = ? AND seat = ? AND work = ?", work.campaign,
                          work.seat, work.name);
  for (const auto& [sentence, author] : authors) {
    writer.connection().run("INSERT INTO authors VALUES (?, ?, ?, ?, ?, ?)", work.campaign, work.seat,
                            work.name, sentence, author.generation, author.partner);
  }
}

}  // namespace cursus::store
