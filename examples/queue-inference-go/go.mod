module example.com/queue-inference

go 1.26

require example.com/cdktf-gpu/cdktfgpu v1.0.0

// Where `npm run package:go` writes the module.
replace example.com/cdktf-gpu/cdktfgpu => ../../dist/go/cdktfgpu
