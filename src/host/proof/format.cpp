#include "host/proof/format.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <sodium.h>

#include "cursus/host/proof.hpp"
#include "host/campaigns/secrets.hpp"

namespace cursus::host {

std::string_view engine_version() { return CURSUS_VERSION; }

namespace proof {
namespace {

std::string checksum_of(const ExportFile& file, const std::string& part) {
  crypto_hash_sha256_state state;
  crypto_hash_sha256_init(&state);
  file.write_part(part, [&](std::string_view piece) {
    crypto_hash_sha256_update(&state, reinterpret_cast<const unsigned char*>(piece.data()), piece.size());
  });
  Digest digest{};
  crypto_hash_sha256_final(&state, digest.data());
  return to_hex(digest);
}

Json checksums_of(const ExportFile& file) {
  Json sums = Json::object();
  for (const auto& [part, value] : file.outline().items()) {
    // Names and addresses may be changed or blanked by hand.
    if (part != "checksums" && part != "players") sums[part] = checksum_of(file, part);
  }
  return sums;
}

bool is_utf8(const std::string& bytes) {
  try {
    return !Json(bytes).dump().empty();
  } catch (const Json::type_error&) {
    return false;
  }
}

std::string bytes_in_hex(const Input& input) {
  const std::string hex = input.text();
  std::string bytes(hex.size() / 2, '\0');
  if (sodium_hex2bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), hex.data(), hex.size(),
                     nullptr, nullptr, nullptr) != 0)
    input.refuse("must be hex.");
  return bytes;
}

}  // namespace

bool is_whole(const Input& file) {
  const auto is = [&](std::string_view format) {
    return file.json().is_object() && file.json().value("format", Json()) == Json(format);
  };
  if (!is(export_format) && !is(record_format)) {
    throw Refusal(Cause::malformed, "This is not a campaign that Cursus exported.");
  }
  if (const int version = file.at("version").number(1, 1'000'000); version > format_version) {
    throw Refusal(Cause::impossible,
                  fmt::format("This was exported by a newer Cursus: its format is version {}, and "
                              "this program knows up to {}.",
                              version, format_version));
  }
  return is(export_format);
}

std::size_t length_of(const ExportFile& file, const std::string& list) {
  static_cast<void>(file.input().at(list).items());
  return file.size(list);
}

void seal(ExportFile& file) { file.outline()["checksums"] = checksums_of(file); }

void check_seal(const ExportFile& file) {
  const Input written = file.input().at("checksums");
  const Json sums = checksums_of(file);
  for (const auto& [part, sum] : written.members()) {
    if (!sums.contains(part)) file.input().refuse(fmt::format("\"{}\" is missing.", part));
  }
  for (const auto& [part, sum] : sums.items()) {
    if (written.text_or(part, "") == sum.get<std::string>()) continue;
    throw Refusal(Cause::impossible,
                  fmt::format("Something in \"{}\" has changed since the export: its checksum is "
                              "written as {}, and should be {}.",
                              part, written.text_or(part, "nothing"), sum.get<std::string>()));
  }
}

std::string hash_of_pack(const Files& pack) {
  std::string listing;
  for (const auto& [name, content] : pack) listing += fmt::format("{}  {}\n", hash_of(content), name);
  return hash_of(listing);
}

Json pack_json(const Files& pack) {
  Json files = Json::object();
  for (const auto& [name, content] : pack) {
    if (is_utf8(content)) {
      files[name] = content;
    } else {
      files[name]["hex"] =
          fmt::format("{:02x}", fmt::join(std::vector<unsigned char>(content.begin(), content.end()), ""));
    }
  }
  return files;
}

Files pack_in(const Input& input) {
  Files pack;
  for (const auto& [name, content] : input.members())
    pack[name] = content.json().is_object() ? bytes_in_hex(content.at("hex")) : content.text();
  return pack;
}

Json body_of(Json entry) {
  for (const char* added : {"hash", "attempt", "snapshot", "patch"}) entry.erase(added);
  return entry;
}

void apply_patch(Json& snapshot, const Input& patch) {
  for (const Input& step : patch.items()) {
    static_cast<void>(step.at("op").one_of({"add", "remove", "replace"}));
    const std::string path = step.at("path").text();
    try {
      // The library would abort on a path that leads into a number, and nest without limit.
      if (std::ranges::count(path, '/') > max_json_depth ||
          !snapshot.at(Json::json_pointer(path).parent_pointer()).is_structured()) {
        step.refuse("it does not fit the snapshot before it.");
      }
      snapshot.patch_inplace(Json::array({step.json()}));
    } catch (const Json::exception&) {
      step.refuse("it does not fit the snapshot before it.");
    }
  }
}

Secret secret_in(const Input& input) {
  const auto secret = digest_from_hex(input.text());
  if (!secret) input.refuse("a secret is 64 hex digits.");
  return *secret;
}

}  // namespace proof
}  // namespace cursus::host
