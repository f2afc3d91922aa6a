#include "cursus/store/people.hpp"

#include <nlohmann/json.hpp>

#include "cursus/core/json.hpp"
#include "cursus/store/letters.hpp"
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
  if (player.partner > 0) {
    writer.connection().run(
        "UPDATE partners SET name = nullif(?, ''), address = nullif(?, ''), taken = ? "
        "WHERE campaign = ? AND seat = ? AND number = ?",
        player.name, player.address, player.taken, campaign, player.seat, player.partner);
    return;
  }
  writer.connection().run(
      "UPDATE seats SET name = nullif(?, ''), address = nullif(?, ''), generation = ?, taken = ? "
      "WHERE campaign = ? AND seat = ?",
      player.name, player.address, player.generation, player.taken, campaign, player.seat);
}

void end_links(Writer& writer, const Holder& seat) {
  writer.connection().run("DELETE FROM tokens WHERE campaign = ? AND seat = ?", seat.campaign, seat.seat);
  writer.connection().run("DELETE FROM browsers WHERE campaign = ? AND seat = ?", seat.campaign, seat.seat);
  writer.connection().run("DELETE FROM chat_hooks WHERE campaign = ? AND seat = ?", seat.campaign, seat.seat);
}

void end_own_links(Writer& writer, const Holder& person) {
  for (const char* deletion : {"DELETE FROM tokens WHERE campaign = ? AND seat = ? AND partner = ?",
                               "DELETE FROM browsers WHERE campaign = ? AND seat = ? AND partner = ?",
                               "DELETE FROM chat_hooks WHERE campaign = ? AND seat = ? AND partner = ?"})
    writer.connection().run(deletion, person.campaign, person.seat, person.partner);
}

int add_partner(Writer& writer, std::string_view campaign, const Player& partner) {
  writer.connection().run(
      "INSERT INTO partners (campaign, seat, number, name, address, last_letter) "
      "SELECT ?1, ?2, coalesce(max(number), 0) + 1, nullif(?3, ''), nullif(?4, ''), "
      "  (SELECT coalesce(max(number), 0) FROM letters WHERE campaign = ?1) "
      "FROM partners WHERE campaign = ?1 AND seat = ?2",
      campaign, partner.seat, partner.name, partner.address);
  Rows row = writer.connection().query("SELECT max(number) FROM partners WHERE campaign = ? AND seat = ?",
                                       campaign, partner.seat);
  row.next();
  return row.number(0);
}

void remove_partner(Writer& writer, const Holder& partner) {
  end_own_links(writer, partner);
  mark_all_read(writer, partner);
  writer.connection().run(
      "UPDATE partners SET left_in = (SELECT generation FROM seats WHERE campaign = ?1 AND seat = ?2) "
      "WHERE campaign = ?1 AND seat = ?2 AND number = ?3",
      partner.campaign, partner.seat, partner.partner);
}

void put_partner_first(Writer& writer, const Holder& partner) {
  const Holder first{partner.campaign, partner.seat};
  end_own_links(writer, first);
  mark_all_read(writer, first);
  for (const char* change :
       {"UPDATE tokens SET partner = 0 WHERE campaign = ? AND seat = ? AND partner = ?",
        "UPDATE browsers SET partner = 0 WHERE campaign = ? AND seat = ? AND partner = ?",
        "UPDATE chat_hooks SET partner = 0 WHERE campaign = ? AND seat = ? AND partner = ?",
        "UPDATE unread_letters SET partner = 0 WHERE campaign = ? AND seat = ? AND partner = ?",
        ("REPLACE INTO successions (campaign, seat, last_letter) "
         "SELECT campaign, seat, last_letter FROM partners WHERE campaign = ? AND seat = ? AND number = ?")})
    writer.connection().run(change, partner.campaign, partner.seat, partner.partner);
  // A story's author is known by a partner's number, so the two change those as they change rows.
  for (const char* change :
       {"UPDATE authors SET partner = ?3 - partner, generation = s.generation FROM seats s "
        "WHERE (authors.campaign, authors.seat, s.campaign, s.seat) = (?1, ?2, ?1, ?2) "
        "AND (partner = ?3 OR (partner = 0 AND authors.generation = s.generation))",
        "UPDATE photographs SET partner = ?3 - partner, generation = s.generation FROM seats s "
        "WHERE (photographs.campaign, photographs.seat, s.campaign, s.seat) = (?1, ?2, ?1, ?2) "
        "AND (partner = ?3 OR (partner = 0 AND photographs.generation = s.generation))"})
    writer.connection().run(change, partner.campaign, partner.seat, partner.partner);
  // The two change rows. The seat counts as taken, which ends the invitation that the first holder had.
  Player leaver;
  Player heir;
  for (Player& person : writer.people(partner.campaign)) {
    if (person.seat == partner.seat && person.partner == 0) leaver = person;
    if (person.seat == partner.seat && person.partner == partner.partner) heir = person;
  }
  std::swap(leaver.partner, heir.partner);
  heir.taken = true;
  update_player(writer, partner.campaign, heir);
  update_player(writer, partner.campaign, leaver);
  remove_partner(writer, partner);
}

void note_link_mailed(Writer& writer, std::string_view hash) {
  writer.connection().run("UPDATE tokens SET mailed = 1 WHERE hash = ?", hash);
}

void note_link_used(Writer& writer, std::string_view hash) {
  writer.connection().run("UPDATE tokens SET mailed = 2 WHERE hash = ? AND mailed = 1", hash);
}

bool end_mailed_links(Writer& writer, const Holder& seat) {
  const bool used =
      writer.connection()
          .query("SELECT 1 FROM tokens WHERE campaign = ? AND seat = ? AND partner = ? AND mailed = 2",
                 seat.campaign, seat.seat, seat.partner)
          .next();
  writer.connection().run("DELETE FROM tokens WHERE campaign = ? AND seat = ? AND partner = ? AND mailed",
                          seat.campaign, seat.seat, seat.partner);
  return used;
}

std::vector<Player> former_players(const Reader& reader, std::string_view campaign) {
  Rows rows = reader.connection().query(
      "SELECT seat, address, generation, name, 0 FROM former_players WHERE campaign = ?1 UNION ALL "
      "SELECT seat, address, left_in, name, number FROM partners "
      "WHERE campaign = ?1 AND left_in AND coalesce(name, address) IS NOT NULL ORDER BY 1, 3, 5",
      campaign);
  std::vector<Player> players;
  while (rows.next()) {
    players.push_back({.seat = rows.text(0),
                       .address = rows.text(1),
                       .generation = rows.number(2),
                       .name = rows.text(3),
                       .partner = rows.number(4)});
  }
  return players;
}

void add_former_player(Writer& writer, std::string_view campaign, const Player& player) {
  writer.connection().run(
      "INSERT INTO former_players (campaign, seat, generation, name, address) "
      "VALUES (?, ?, ?, nullif(?, ''), nullif(?, ''))",
      campaign, player.seat, player.generation, player.name, player.address);
}

void forget_former_player(Writer& writer, std::string_view campaign, const Player& player) {
  if (player.partner > 0)
    return update_player(writer, campaign, {.seat = player.seat, .partner = player.partner});
  writer.connection().run("DELETE FROM former_players WHERE campaign = ? AND seat = ? AND generation = ?",
                          campaign, player.seat, player.generation);
}

void forget_mail_to(Writer& writer, std::string_view campaign, const Player& player,
                    const std::vector<std::string>& spared) {
  writer.connection().run(
      "DELETE FROM outbox WHERE campaign = ? AND seat = ? AND generation <= ? "
      "AND recipient NOT IN (SELECT value FROM json_each(?))",
      campaign, player.seat, player.generation, Json(spared).dump());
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
