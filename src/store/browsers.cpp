// The queries on who has taken which seat, and in which browser.

#include "cursus/store/transaction.hpp"
#include "store/connection.hpp"

namespace cursus::store {

std::vector<Player> Reader::players(std::string_view campaign) const {
  std::vector<Player> players = people(campaign);
  std::erase_if(players, [](const Player& player) { return player.partner > 0; });
  return players;
}

std::vector<Player> Reader::people(std::string_view campaign) const {
  std::vector<Player> people;
  Rows rows = connection().query(
      "SELECT seat, address, generation, name, taken, partner FROM people WHERE campaign = ? "
      "ORDER BY seat, partner",
      campaign);
  while (rows.next()) {
    people.push_back({.seat = rows.text(0),
                      .address = rows.text(1),
                      .generation = rows.number(2),
                      .name = rows.text(3),
                      .taken = rows.number<bool>(4),
                      .partner = rows.number(5)});
  }
  return people;
}

bool Reader::is_taken(const Holder& seat) const {
  return connection()
      .query("SELECT 1 FROM people WHERE campaign = ? AND seat = ? AND partner = ? AND taken", seat.campaign,
             seat.seat, seat.partner)
      .next();
}

void Writer::take_seat(const Holder& seat) {
  connection().run(seat.partner == 0
                       ? "UPDATE seats SET taken = 1 WHERE campaign = ? AND seat = ? AND 0 = ?"
                       : "UPDATE partners SET taken = 1 WHERE campaign = ? AND seat = ? AND number = ?",
                   seat.campaign, seat.seat, seat.partner);
}

std::vector<Holder> Reader::seats_of_browser(std::string_view hash) const {
  std::vector<Holder> seats;
  Rows rows =
      connection().query("SELECT campaign, seat, partner FROM browsers WHERE hash = ? ORDER BY rowid", hash);
  while (rows.next())
    seats.push_back({.campaign = rows.text(0), .seat = rows.text(1), .partner = rows.number(2)});
  return seats;
}

bool Reader::is_admin(std::string_view hash) const {
  return connection().query("SELECT 1 FROM admins WHERE hash = ?", hash).next();
}

bool Reader::has_admin() const { return connection().query("SELECT 1 FROM admins").next(); }

void Writer::add_admin(std::string_view hash) {
  connection().run("INSERT OR IGNORE INTO admins (hash) VALUES (?)", hash);
}

void Writer::seat_browser(std::string_view hash, const Holder& seat) {
  connection().run("INSERT OR IGNORE INTO browsers (hash, campaign, seat, partner) VALUES (?, ?, ?, ?)", hash,
                   seat.campaign, seat.seat, seat.partner);
}

void Writer::unseat_browser(std::string_view hash, const Holder& seat) {
  connection().run("DELETE FROM browsers WHERE hash = ? AND campaign = ? AND seat = ?", hash, seat.campaign,
                   seat.seat);
}

void Writer::rename_browser(std::string_view hash, std::string_view new_hash) {
  connection().run("UPDATE browsers SET hash = ? WHERE hash = ?", new_hash, hash);
  connection().run("UPDATE admins SET hash = ? WHERE hash = ?", new_hash, hash);
}

void Writer::forget_browser(std::string_view hash) {
  connection().run("DELETE FROM browsers WHERE hash = ?", hash);
  connection().run("DELETE FROM admins WHERE hash = ?", hash);
}

}  // namespace cursus::store
