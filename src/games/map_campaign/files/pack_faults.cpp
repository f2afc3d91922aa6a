#include "games/map_campaign/files/pack_faults.hpp"

#include <algorithm>
#include <exception>

#include <nlohmann/json.hpp>

#include "cursus/core/misreading.hpp"
#include "games/map_campaign/files/pack_defaults.hpp"

namespace cursus::map_campaign {
namespace {

/// "presets.club.years[2]" as "/presets/club/years/2".
Json::json_pointer pointer_to(std::string_view path) {
  Json::json_pointer pointer;
  for (std::size_t at = 0; (at = path.find_first_not_of(".[]", at)) != std::string_view::npos;) {
    const std::string_view step = path.substr(at, path.find_first_of(".[]", at) - at);
    pointer.push_back(std::string(step));
    at += step.size();
  }
  return pointer;
}

/// A place or a faction, or one end of a border.
bool is_named_elsewhere(const std::string& file, const Json::json_pointer& pointer) {
  const auto depth = std::ranges::count(pointer.to_string(), '/');
  if (file == "factions.json") return depth < 2;
  const std::string& key = pointer.back();
  return file == "map.json" && (depth < 3 || key == "land" || key == "bridges" || key == "seas");
}

/// A pack that is read again and again, each time with less that is wrong.
class FaultFinder {
 public:
  explicit FaultFinder(const Files& given) : given_(given), left_(without_artwork(given)) {}

  std::optional<Pack> try_reading(Pack (*read)(const Files&)) {
    Faults of_tables;
    try {
      Files files = in_full(left_, first_ != nullptr, of_tables);
      in_tables_ = of_tables;
      if (lists_left_out_) leave_out_lists(files);
      Pack pack = read(files);
      done_ = true;
      if (found_.empty() && !stops_play(in_tables_)) return pack;
    } catch (const Refusal& refusal) {
      if (!of_tables.empty()) in_tables_ = of_tables;
      done_ = !note(refusal);
    }
    return std::nullopt;
  }

  [[nodiscard]] bool is_done() const { return done_; }

  [[noreturn]] void refuse() const {
    if (found_.size() == 1 && in_tables_.empty()) std::rethrow_exception(first_);
    Faults all = in_tables_;
    std::ranges::stable_sort(
        all, {}, [](const Fault& fault) { return std::pair(fault.file != "places.csv", fault.row); });
    all.insert(all.end(), found_.begin(), found_.end());
    throw FaultyPack(std::move(all));
  }

 private:
  /// False if there is no reading on from it.
  bool note(const Refusal& refusal) {
    const auto* misreading = dynamic_cast<const Misreading*>(&refusal);
    const std::string file = misreading != nullptr ? misreading->source() : "";
    // What follows from a fault that is known is not another.
    if (misreading != nullptr && file == last_file_ && last_path_.starts_with(misreading->path()) &&
        std::string_view(refusal.what()).ends_with("is missing."))
      return false;
    if ((file == "map.json" || file == "factions.json") && !given_.contains(file) && stops_play(in_tables_))
      return false;
    if (!first_) first_ = std::current_exception();
    add_faults(found_, refusal, given_);
    if (found_.back().words().starts_with("lists.")) return !std::exchange(lists_left_out_, true);
    if (misreading == nullptr)
      return found_.back().message.starts_with("pack.json") && left_.erase("pack.json") > 0 &&
             left_.contains("places.csv");
    last_file_ = file;
    last_path_ = misreading->path();
    return leave_out(file, pointer_to(last_path_));
  }

  bool leave_out(const std::string& file, const Json::json_pointer& pointer) {
    const auto text = left_.find(file);
    if (text == left_.end() || pointer.empty()) return false;
    Json json = Json::parse(text->second);
    if (!json.contains(pointer)) return false;
    Json& parent = json[pointer.parent_pointer()];
    // Taking out an item would renumber the rest, so a short list goes whole.
    if (parent.is_array() && file == "pack.json") return leave_out(file, pointer.parent_pointer());
    if (!parent.is_object() || is_named_elsewhere(file, pointer)) return false;
    parent.erase(pointer.back());
    text->second = json.dump();
    return true;
  }

  static void leave_out_lists(Files& files) {
    files.erase("lists.csv");
    files.erase("lists.json");
    Json factions = Json::parse(files.at("factions.json"));
    for (Json& faction : factions) {
      if (faction.is_object()) faction.erase("list");
    }
    files["factions.json"] = factions.dump();
  }

  const Files& given_;
  Files left_;
  Faults in_tables_;
  Faults found_;
  std::exception_ptr first_;
  std::string last_file_;
  std::string last_path_;
  bool lists_left_out_ = false;
  bool done_ = false;
};

}  // namespace

Files without_artwork(const Files& files) {
  Files rules;
  for (const auto& [name, content] : files) {
    // Their readers still ask whether they are there.
    const bool is_artwork =
        name == "map.png" || name == "map.jpg" || name == "shapes.json" || name == "drawing.json";
    rules[name] = is_artwork ? "" : content;
  }
  return rules;
}

Pack read_finding_faults(const Files& given, Pack (*read)(const Files& in_full)) {
  constexpr int most_readings = 20;
  FaultFinder finder(given);
  for (int reading = 0; reading < most_readings && !finder.is_done(); ++reading) {
    if (std::optional<Pack> pack = finder.try_reading(read)) return std::move(*pack);
  }
  finder.refuse();
}

}  // namespace cursus::map_campaign
