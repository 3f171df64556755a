-- Argo CD's sandbox has no string or math library, and no global os.
local os = require("os")
local status = obj.status or {}

if status.state == nil or status.observedGeneration ~= obj.metadata.generation then
  return { status = "Progressing", message = "Waiting for the UpgradeHealth controller to judge this spec." }
end

-- Both times are UTC in the same format, so they compare as text.
if status.validUntil == nil or status.validUntil < os.date("!%Y-%m-%dT%H:%M:%SZ") then
  return {
    status = "Unknown",
    message = "This report has expired; is the UpgradeHealth controller running? It last said: " .. (status.summary or status.state),
  }
end

-- The four states have the names of Argo CD's own.
return { status = status.state, message = status.summary }
