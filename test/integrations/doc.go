// Package integrations tests the files in config/integrations with their consumers' own libraries.
package integrations
