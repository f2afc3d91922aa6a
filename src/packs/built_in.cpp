#include "cursus/packs/built_in.hpp"

#include <map>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cursus/core/pack_file.hpp"
#include "cursus/core/wording.hpp"

namespace cursus::embedded {
const Files& further_packs();
}

namespace cursus::packs {
namespace {

std::map<std::string, Files> by_folder(const Files& files) {
  std::map<std::string, Files> folders;
  for (const auto& [path, bytes] : files) {
    const std::size_t slash = path.find('/');
    folders[path.substr(0, slash)][path.substr(slash + 1)] = bytes;
  }
  return folders;
}

std::string in_manifest(const Files& pack, std::string_view key) {
  return PackFile(pack, "pack.json").input().at(key).text();
}

}  // namespace

std::vector<BuiltIn> built_in_packs(const std::vector<RuleSet>& rule_sets) {
  static const std::map<std::string, Files> further = by_folder(embedded::further_packs());
  std::vector<BuiltIn> all;
  for (const RuleSet& engine : rule_sets) {
    all.push_back({engine.id, in_manifest(engine.built_in_pack(), "name"), &engine.built_in_pack(), &engine});
    for (const auto& [id, files] : further) {
      if (in_manifest(files, "rules") == engine.id)
        all.push_back({id, in_manifest(files, "name"), &files, &engine});
    }
  }
  return all;
}

BuiltIn built_in_pack(std::string_view id, const std::vector<RuleSet>& rule_sets) {
  for (const BuiltIn& pack : built_in_packs(rule_sets)) {
    if (pack.id == id) return pack;
  }
  throw Refusal(Cause::not_found, fmt::format("There is no rule set {}.", quoted_briefly(id)));
}

}  // namespace cursus::packs
