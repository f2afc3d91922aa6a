#include <optional>

#include "cursus/host/proof.hpp"
#include "cursus/store/lineage.hpp"
#include "cursus/store/tables.hpp"
#include "host/campaigns/campaign.hpp"
#include "host/proof/format.hpp"
#include "host/proof/withholding.hpp"

namespace cursus::host {
namespace {

/// A snapshot as its difference from the one before, if that gives back the very same bytes.
void add_snapshot(Json& entry, const std::string& state, const std::optional<std::string>& before) {
  Json snapshot = Json::parse(state);
  if (before) {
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

/// A text may be a whole mail, with its greetings and its signature. What stood of it is kept.
Json with_only_orders(Json sheet) {
  Json& receipt = sheet.at("receipt");
  Json orders = Json::array();
  for (const Json& reading : receipt.at("orders")) orders.push_back(reading.at("order"));
  receipt["problems"] = receipt["warnings"] = Json::array();
  for (const char* key :
       {"remarks", "answers", "cancelled", "mailed", "undoes_to", "carried", "waiting", "ended", "held"})
    receipt.erase(key);
  sheet["form"] = "orders";
  sheet["text"] = orders.dump();
  return sheet;
}

/// A campaign as one transaction has read it. Its journal is shaped afterwards, which takes longer.
struct Stored {
  Stored(const store::Reader& reader, const store::CampaignFacts& facts, bool with_people) {
    file.outline()["pack"] = proof::pack_json(reader.pack(facts.pack));
    for (const std::string& table : store::copied_tables(with_people)) {
      const bool stands_apart =
          file.outline().contains(table) || table == "campaigns" || table == "seats" || table == "snapshots";
      if (!stands_apart) file.outline()["tables"][table] = Json::array();
      store::for_each_row(reader, facts.id, table, [&](Json row) { add(table, std::move(row)); });
    }
  }

  void add(const std::string& table, Json row) {
    if (table == "seats" || table == "partners") row.erase("taken");
    if (table == "sheets") row["receipt"] = Json::parse(row.at("receipt").get_ref<const std::string&>());
    if (table == "campaigns") {
      file.outline()["campaign"] = std::move(row);
    } else if (table == "seats") {
      file.outline()["players"].push_back(std::move(row));
    } else if (table == "snapshots") {
      states.push_back(spool.put(row.at("state").get_ref<const std::string&>()));
    } else {
      file.add(file.outline().contains(table) ? table : "tables." + table, row);
    }
  }

  ExportFile file{Json{{"format", proof::export_format},
                       {"version", proof::format_version},
                       {"engine", engine_version()},
                       {"journal", Json::array()},
                       {"sheets", Json::array()},
                       {"turns", Json::array()}}};
  store::Spool spool;
  std::vector<store::Spool::Key> states;  ///< the snapshot after each entry
};

/// With everyone's texts, and no checksums yet.
ExportFile shaped(Stored rows) {
  ExportFile& file = rows.file;
  ensure(file.size("journal") == rows.states.size(), "every journal entry has a snapshot");
  file.rewrite("journal", [&](std::size_t index) {
    const Json row = file.at("journal", index);
    Json entry = Json::parse(row.at("body").get_ref<const std::string&>());
    entry["hash"] = row.at("hash");
    entry["attempt"] = file.at("turns", row.at("turn").get<std::size_t>()).at("attempt");
    std::optional<std::string> before;
    if (!row.at("parent").is_null() && index + 1 < rows.states.size())
      before = rows.spool.get(rows.states.at(row.at("parent").get<std::size_t>()));
    add_snapshot(entry, rows.spool.get(rows.states[index]), before);
    return entry;
  });
  return std::move(file);
}

Campaign ended_campaign(const store::Reader& reader, Host& host, std::string_view id) {
  Campaign campaign = open_campaign(reader, host.cache(), id);
  if (campaign.game->over()) return campaign;
  throw Refusal(Cause::conflict,
                "The whole campaign holds everyone's secrets, so it cannot be downloaded until "
                "it is over. Your own record of it can.");
}

}  // namespace

ExportFile export_whole(Host& host, std::string_view campaign) {
  std::optional<Stored> rows;
  host.store().read([&](const store::Reader& reader) {
    rows.emplace(reader, open_campaign(reader, host.cache(), campaign).head.campaign, true);
  });
  ExportFile file = shaped(std::move(rows).value());
  proof::seal(file);
  return file;
}

ExportFile export_ended(Host& host, const Caller& caller) {
  std::optional<Stored> rows;
  std::shared_ptr<const Rules> rules;
  // It is read only once its fetching is on record, so that no reopening can slip in between.
  for (;;) {
    host.store().read([&](const store::Reader& reader) {
      const Campaign campaign = ended_campaign(reader, host, caller.campaign);
      if (!store::is_export_fetched(reader, caller.campaign)) return;
      rows.emplace(reader, campaign.head.campaign, false);
      rules = host.cache().rules(reader, campaign.head.campaign, *campaign.game);
    });
    if (rules) break;
    host.store().write([&](store::Writer& writer) {
      store::set_export_fetched(writer, ended_campaign(writer, host, caller.campaign).head.campaign.id, true);
    });
  }
  ExportFile file = shaped(std::move(rows).value());
  proof::withhold_unplayed_orders(file, *rules);
  for (Json& player : file.outline()["players"])
    player = {{"seat", player.at("seat")}, {"generation", player.at("generation")}};
  file.rewrite("sheets", [&](std::size_t index) { return with_only_orders(file.at("sheets", index)); });
  proof::seal(file);
  return file;
}

}  // namespace cursus::host
