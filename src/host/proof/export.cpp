#include "cursus/host/proof.hpp"
#include "cursus/store/lineage.hpp"
#include "cursus/store/tables.hpp"
#include "host/campaigns/campaign.hpp"
#include "host/proof/format.hpp"
#include "host/proof/withholding.hpp"

namespace cursus::host {
namespace {

Json take_table(Json& tables, const char* name) {
  Json rows = std::move(tables.at(name));
  tables.erase(name);
  return rows;
}

/// A snapshot as its difference from the one before, if that gives back the very same bytes.
void add_snapshot(Json& entry, const std::string& state, const std::string* before) {
  Json snapshot = Json::parse(state);
  if (before != nullptr) {
    Json patched = Json::parse(*before);
    Json patch = Json::diff(patched, snapshot);
    patched.patch_inplace(patch);
    if (patched.dump() == state) {
      entry["patch"] = std::move(patch);
      return;
    }
  }
  entry["snapshot"] = std::move(snapshot);
}

Json exported_journal(const Json& rows, const Json& snapshots, const Json& turns) {
  ensure(rows.size() == snapshots.size(), "every journal entry has a snapshot");
  const auto state_at = [&](std::size_t index) -> const std::string& {
    return snapshots.at(index).at("state").get_ref<const std::string&>();
  };
  Json journal = Json::array();
  for (const Json& row : rows) {
    Json entry = Json::parse(row.at("body").get_ref<const std::string&>());
    entry["hash"] = row.at("hash");
    entry["attempt"] = turns.at(row.at("turn").get<std::size_t>()).at("attempt");
    const bool in_full = row.at("parent").is_null() || journal.size() + 1 == rows.size();
    add_snapshot(entry, state_at(journal.size()),
                 in_full ? nullptr : &state_at(row.at("parent").get<std::size_t>()));
    journal.push_back(std::move(entry));
  }
  return journal;
}

/// A text may be a whole mail, with its greetings and its signature. What stood of it is kept.
void keep_only_orders(Json& sheet) {
  Json& receipt = sheet.at("receipt");
  Json orders = Json::array();
  for (const Json& reading : receipt.at("orders")) orders.push_back(reading.at("order"));
  receipt["problems"] = receipt["warnings"] = Json::array();
  for (const char* key :
       {"remarks", "answers", "cancelled", "mailed", "undoes_to", "carried", "waiting", "ended", "held"})
    receipt.erase(key);
  sheet["form"] = "orders";
  sheet["text"] = orders.dump();
}

/// A campaign as one transaction has read it. It is shaped afterwards.
struct Stored {
  Json tables;
  Json pack;
};

Stored stored(const store::Reader& reader, const Campaign& campaign, bool with_people) {
  const store::CampaignFacts& facts = campaign.head.campaign;
  return {store::tables_of(reader, facts.id, with_people), proof::pack_json(reader.pack(facts.pack))};
}

/// With everyone's texts, and no checksums yet.
Json shaped(Stored rows) {
  Json file{
      {"format", proof::export_format}, {"version", proof::format_version}, {"engine", engine_version()}};
  Json& tables = rows.tables;
  file["pack"] = std::move(rows.pack);
  file["campaign"] = take_table(tables, "campaigns").at(0);
  file["turns"] = take_table(tables, "turns");
  file["journal"] =
      exported_journal(take_table(tables, "journal"), take_table(tables, "snapshots"), file["turns"]);
  for (Json& player : file["players"] = take_table(tables, "seats")) player.erase("taken");
  if (tables.contains("partners")) {
    for (Json& partner : tables["partners"]) partner.erase("taken");
  }
  for (Json& sheet : file["sheets"] = take_table(tables, "sheets"))
    sheet["receipt"] = Json::parse(sheet.at("receipt").get<std::string>());
  file["tables"] = std::move(tables);
  return file;
}

Campaign ended_campaign(const store::Reader& reader, Host& host, std::string_view id) {
  Campaign campaign = open_campaign(reader, host.cache(), id);
  if (campaign.game->over()) return campaign;
  throw Refusal(Cause::conflict,
                "The whole campaign holds everyone's secrets, so it cannot be downloaded until "
                "it is over. Your own record of it can.");
}

}  // namespace

Json export_whole(Host& host, std::string_view campaign) {
  Stored rows = host.store().read([&](const store::Reader& reader) {
    return stored(reader, open_campaign(reader, host.cache(), campaign), true);
  });
  Json file = shaped(std::move(rows));
  proof::seal(file);
  return file;
}

Json export_ended(Host& host, const Caller& caller) {
  Stored rows;
  std::shared_ptr<const Rules> rules;
  // It is read only once its fetching is on record, so that no reopening can slip in between.
  for (;;) {
    host.store().read([&](const store::Reader& reader) {
      const Campaign campaign = ended_campaign(reader, host, caller.campaign);
      if (!store::is_export_fetched(reader, caller.campaign)) return;
      rows = stored(reader, campaign, false);
      rules = host.cache().rules(reader, campaign.head.campaign, *campaign.game);
    });
    if (rules) break;
    host.store().write([&](store::Writer& writer) {
      store::set_export_fetched(writer, ended_campaign(writer, host, caller.campaign).head.campaign.id, true);
    });
  }
  Json file = shaped(std::move(rows));
  proof::withhold_unplayed_orders(file, *rules);
  for (Json& player : file["players"])
    player = {{"seat", player.at("seat")}, {"generation", player.at("generation")}};
  for (Json& sheet : file["sheets"]) keep_only_orders(sheet);
  proof::seal(file);
  return file;
}

}  // namespace cursus::host
