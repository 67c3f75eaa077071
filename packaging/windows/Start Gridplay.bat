@echo off
rem Serves the local network, and opens the teacher's page.
setlocal
title Gridplay

rem From inside a zip, Windows unpacks only the file that was double-clicked.
if not exist "%~dp0gridplay.exe" goto unpack

echo Keep this window open while the class plays. To stop Gridplay, close it.
echo.
if not defined GRIDPLAY_LISTEN set GRIDPLAY_LISTEN=0.0.0.0:8080
"%~dp0gridplay.exe" serve --open --spare-ports 9 --log warn
if %errorlevel% equ 0 exit /b 0

echo.
echo Gridplay has stopped, for the reason above.
goto wait

:unpack
echo gridplay.exe is not in this folder.
echo Right-click the zip file, choose Extract All, and start Gridplay from the new folder.

:wait
pause
exit /b 1
