// The queries on settings, packs, campaigns and their people.

#include "cursus/store/transaction.hpp"
#include "store/connection.hpp"

namespace cursus::store {

std::optional<std::string> Reader::setting(std::string_view key) const {
  Rows row = connection().query("SELECT value FROM settings WHERE key = ?", key);
  if (!row.next()) return std::nullopt;
  return row.text(0);
}

void Writer::set(std::string_view key, std::string_view value) {
  connection().run("INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)", key, value);
}

Files Reader::pack(std::string_view hash) const {
  Files files;
  Rows rows = connection().query("SELECT name, content FROM pack_files WHERE pack = ?", hash);
  while (rows.next()) files[rows.text(0)] = rows.text(1);
  return files;
}

void Writer::add_pack(std::string_view hash, const Files& files) {
  for (const auto& [name, content] : files) {
    connection().run("INSERT OR IGNORE INTO pack_files (pack, name, content) VALUES (?, ?, ?)", hash, name,
                     Blob{content});
  }
}

bool Reader::has_campaign(std::string_view id) const {
  return connection().query("SELECT 1 FROM campaigns WHERE id = ?", id).next();
}

void Writer::add_campaign(const CampaignFacts& campaign) {
  connection().run("INSERT INTO campaigns (id, name, rules, pack, seed) VALUES (?, ?, ?, ?, nullif(?, ''))",
                   campaign.id, campaign.name, campaign.rules, campaign.pack,
                   campaign.seed ? std::to_string(*campaign.seed) : "");
}

void Writer::add_player(std::string_view campaign, const Player& player) {
  connection().run(
      "INSERT INTO seats (campaign, seat, address, generation, name) "
      "VALUES (?, ?, nullif(?, ''), ?, nullif(?, ''))",
      campaign, player.seat, player.address, player.generation, player.name);
}

std::optional<Holder> Reader::holder(std::string_view token_hash) const {
  Rows row = connection().query("SELECT campaign, seat, partner FROM tokens WHERE hash = ?", token_hash);
  if (!row.next()) return std::nullopt;
  return Holder{.campaign = row.text(0), .seat = row.text(1), .partner = row.number(2)};
}

void Writer::add_token(std::string_view hash, const Holder& holder, Time now) {
  connection().run("INSERT INTO tokens (hash, campaign, seat, partner, issued_at) VALUES (?, ?, ?, ?, ?)",
                   hash, holder.campaign, holder.seat, holder.partner, now);
}

}  // namespace cursus::store
