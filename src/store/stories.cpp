#include "cursus/store/stories.hpp"

#include <map>

#include "store/connection.hpp"

namespace cursus::store {

std::vector<Story> stories_of(const Reader& reader, std::string_view campaign) {
  std::vector<Story> stories;
  std::map<std::pair<std::string, Seat>, std::size_t> places;
  const auto story_in = [&](const Rows& row) -> Story& {
    const auto [place, is_new] = places.try_emplace({row.text(0), row.text(1)}, stories.size());
    if (is_new) stories.push_back({.battle = row.text(0), .seat = row.text(1)});
    return stories[place->second];
  };
  for (Rows rows = reader.connection().query(
           "SELECT battle, seat, revision, taken_down, text FROM stories WHERE campaign = ? ORDER BY rowid",
           campaign);
       rows.next();) {
    Story& story = story_in(rows);
    story.revision = rows.number(2);
    story.taken_down = rows.number<bool>(3);
    story.text = rows.text(4);
  }
  for (Rows rows = reader.connection().query("SELECT battle, seat, name, width, height, is_png FROM "
                                             "photographs WHERE campaign = ? ORDER BY rowid",
                                             campaign);
       rows.next();)
    story_in(rows).photographs.push_back(
        {rows.text(2), rows.number(3), rows.number(4), rows.number<bool>(5)});
  return stories;
}

void put_story(Writer& writer, std::string_view campaign, const Story& story) {
  writer.connection().run(
      "INSERT INTO stories (campaign, battle, seat, revision, taken_down, text) VALUES (?1, ?2, ?3, ?4, ?5, "
      "?6) "
      "ON CONFLICT DO UPDATE SET revision = ?4, taken_down = ?5, text = ?6",
      campaign, story.battle, story.seat, story.revision, story.taken_down, story.text);
}

void add_photograph(Writer& writer, const Holder& author, std::string_view battle,
                    const Photograph& photograph, const std::string& bytes) {
  writer.connection().run(
      "INSERT INTO photographs (campaign, battle, seat, generation, partner, name, width, height, is_png, "
      "bytes) "
      "VALUES (?1, ?2, ?3, coalesce((SELECT generation FROM seats WHERE campaign = ?1 AND seat = ?3), 1), "
      "        ?4, ?5, ?6, ?7, ?8, ?9)",
      author.campaign, battle, author.seat, author.partner, photograph.name, photograph.width,
      photograph.height, photograph.is_png, Blob{bytes});
}

void remove_photograph(Writer& writer, std::string_view campaign, std::string_view name) {
  writer.connection().run("DELETE FROM photographs WHERE campaign = ? AND name = ?", campaign, name);
}

std::optional<std::string> photograph_bytes(const Reader& reader, std::string_view campaign,
                                            std::string_view name) {
  Rows row = reader.connection().query("SELECT bytes FROM photographs WHERE campaign = ? AND name = ?",
                                       campaign, name);
  return row.next() ? std::optional(row.text(0)) : std::nullopt;
}

std::size_t bytes_of_photographs(const Reader& reader, std::string_view campaign) {
  Rows row =
      reader.connection().query("SELECT total(length(bytes)) FROM photographs WHERE campaign = ?", campaign);
  row.next();
  return row.number<std::size_t>(0);
}

void keep_authorship(Writer& writer, const Holder& seat) {
  for (const char* change :
       {"UPDATE authors SET generation = generation + 1 WHERE campaign = ?1 AND seat = ?2 AND "
        "generation = (SELECT generation FROM seats WHERE campaign = ?1 AND seat = ?2)",
        "UPDATE photographs SET generation = generation + 1 WHERE campaign = ?1 AND seat = ?2 AND "
        "generation = (SELECT generation FROM seats WHERE campaign = ?1 AND seat = ?2)"})
    writer.connection().run(change, seat.campaign, seat.seat);
}

void forget_stories_of(Writer& writer, std::string_view campaign, const Player& person) {
  // A partner's number is never used again.
  for (const char* change :
       {"DELETE FROM authors "
        "WHERE campaign = ?1 AND seat = ?2 AND partner = ?3 AND (partner > 0 OR generation = ?4)",
        "DELETE FROM photographs "
        "WHERE campaign = ?1 AND seat = ?2 AND partner = ?3 AND (partner > 0 OR generation = ?4)"})
    writer.connection().run(change, campaign, person.seat, person.partner, person.generation);
}

std::optional<std::string> chronicle_link(const Reader& reader, std::string_view campaign) {
  Rows row = reader.connection().query("SELECT link FROM chronicles WHERE campaign = ?", campaign);
  return row.next() ? std::optional(row.text(0)) : std::nullopt;
}

void set_chronicle_link(Writer& writer, std::string_view campaign, const std::optional<std::string>& link) {
  if (link)
    return writer.connection().run("REPLACE INTO chronicles (campaign, link) VALUES (?, ?)", campaign, *link);
  writer.connection().run("DELETE FROM chronicles WHERE campaign = ?", campaign);
}

}  // namespace cursus::store
