#include "cursus/store/people.hpp"

#include "cursus/store/sheets.hpp"
#include "store/connection.hpp"

namespace cursus::store {

bool is_archived(const Reader& reader, std::string_view campaign) {
  return reader.connection().query("SELECT 1 FROM archived WHERE campaign = ?", campaign).next();
}

void set_archived(Writer& writer, std::string_view campaign, bool archived) {
  writer.connection().run(archived ? "INSERT OR IGNORE INTO archived (campaign) VALUES (?)"
                                   : "DELETE FROM archived WHERE campaign = ?",
                          campaign);
}

void update_player(Writer& writer, std::string_view campaign, const Player& player) {
  writer.connection().run(
      "UPDATE seats SET name = nullif(?, ''), address = nullif(?, ''), generation = ?, taken = ? "
      "WHERE campaign = ? AND seat = ?",
      player.name, player.address, player.generation, player.taken, campaign, player.seat);
}

void end_links(Writer& writer, const Holder& seat) {
  writer.connection().run("DELETE FROM tokens WHERE campaign = ? AND seat = ?", seat.campaign, seat.seat);
  writer.connection().run("DELETE FROM browsers WHERE campaign = ? AND seat = ?", seat.campaign, seat.seat);
}

void note_link_mailed(Writer& writer, std::string_view hash) {
  writer.connection().run("UPDATE tokens SET mailed = 1 WHERE hash = ?", hash);
}

void note_link_used(Writer& writer, std::string_view hash) {
  writer.connection().run("UPDATE tokens SET mailed = 2 WHERE hash = ? AND mailed = 1", hash);
}

bool end_mailed_links(Writer& writer, const Holder& seat) {
  const bool used = writer.connection()
                        .query("SELECT 1 FROM tokens WHERE campaign = ? AND seat = ? AND mailed = 2",
                               seat.campaign, seat.seat)
                        .next();
  writer.connection().run("DELETE FROM tokens WHERE campaign = ? AND seat = ? AND mailed", seat.campaign,
                          seat.seat);
  return used;
}

std::vector<Player> former_players(const Reader& reader, std::string_view campaign) {
  Rows rows = reader.connection().query(
      "SELECT seat, address, generation, name FROM former_players WHERE campaign = ?", campaign);
  std::vector<Player> players;
  while (rows.next()) players.push_back({rows.text(0), rows.text(1), rows.number(2), rows.text(3)});
  return players;
}

void add_former_player(Writer& writer, std::string_view campaign, const Player& player) {
  writer.connection().run(
      "INSERT INTO former_players (campaign, seat, generation, name, address) "
      "VALUES (?, ?, ?, nullif(?, ''), nullif(?, ''))",
      campaign, player.seat, player.generation, player.name, player.address);
}

void forget_former_player(Writer& writer, std::string_view campaign, const Player& player) {
  writer.connection().run("DELETE FROM former_players WHERE campaign = ? AND seat = ? AND generation = ?",
                          campaign, player.seat, player.generation);
}

void forget_mail_to(Writer& writer, std::string_view campaign, const Player& player) {
  writer.connection().run("DELETE FROM outbox WHERE campaign = ? AND seat = ? AND generation <= ?", campaign,
                          player.seat, player.generation);
}

void mark_held(Writer& writer, const Holder& seat) {
  writer.connection().run(
      "INSERT OR REPLACE INTO held_sheets (turn, seat, revision) "
      "SELECT s.turn, s.seat, max(s.revision) FROM turns t JOIN sheets s ON s.turn = t.id "
      "WHERE t.campaign = ? AND s.seat = ? GROUP BY s.turn",
      seat.campaign, seat.seat);
}

std::vector<Sheet> held_sheets(const Reader& reader, TurnId turn) {
  std::vector<Sheet> sheets = latest_sheets(reader, turn);
  std::erase_if(sheets, [&](const Sheet& sheet) {
    return !reader.connection()
                .query("SELECT 1 FROM held_sheets WHERE turn = ? AND seat = ? AND revision = ?", turn,
                       sheet.seat, sheet.revision)
                .next();
  });
  return sheets;
}

}  // namespace cursus::store
